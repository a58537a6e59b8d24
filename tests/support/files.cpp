#include "support/files.h"

#include <zlib.h>

#include <fstream>

#include "base/mapped_file.h"

namespace limno {

std::string TempFolder::write(const std::string& name, std::string_view bytes) const {
  makeFolders(parentFolder(path(name)));
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string TempFolder::writeGzip(const std::string& name, std::string_view bytes) const {
  gzFile file = gzopen(write(name, "").c_str(), "wb");
  gzfwrite(bytes.data(), 1, bytes.size(), file);
  gzclose(file);
  return path(name);
}

std::string readBytes(const std::string& path) {
  return std::string(MappedFile(path).bytes());
}

}  // namespace limno
