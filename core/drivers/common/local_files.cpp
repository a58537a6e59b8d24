#include "drivers/common/local_files.h"

#include <filesystem>

namespace limno {

std::vector<StoredFile> filesBelow(const std::string& folder, const std::regex& metadataPaths) {
  namespace fs = std::filesystem;
  std::vector<StoredFile> files;
  // A file or folder that is gone by the time it is looked at counts for nothing.
  std::error_code gone;
  for (std::vector<fs::path> folders{folder}; !folders.empty();) {
    fs::directory_iterator entry(folders.back(), gone);
    for (folders.pop_back(); entry != fs::directory_iterator(); entry.increment(gone)) {
      if (entry->is_directory(gone)) {
        folders.push_back(entry->path());
      } else if (const uint64_t bytes = entry->file_size(gone); !gone) {
        const std::string path = entry->path().string().substr(folder.size());
        files.push_back({path, bytes, std::regex_search(path, metadataPaths)});
      }
    }
  }
  return files;
}

}  // namespace limno
