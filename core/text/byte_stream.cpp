#include "text/byte_stream.h"

#include <zlib.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

// zlib passes plain files through and, unlike libarchive 3.6, verifies a gzip file's checksum.
class GzipOrPlainStream : public ByteStream {
 public:
  explicit GzipOrPlainStream(std::string path)
      : path_(std::move(path)), file_(gzopen(path_.c_str(), "rbe"), &gzclose) {
    if (!file_) throw InputError({path_}, phrase("can't be read: {}", lastSystemError()));
    gzbuffer(file_.get(), 1U << 15U);
  }

  size_t read(char* buffer, size_t size) override {
    const size_t count = gzfread(buffer, 1, size, file_.get());
    if (count < size) throwIfBroken();
    return count;
  }

  uint64_t position() const override {
    return static_cast<uint64_t>(std::max<z_off_t>(0, gzoffset(file_.get())));
  }

 private:
  void throwIfBroken() {
    int code = Z_OK;
    gzerror(file_.get(), &code);
    if (code == Z_OK) return;
    if (code == Z_ERRNO) throw InputError({path_}, phrase("can't be read: {}", lastSystemError()));
    if (code == Z_BUF_ERROR)
      throw InputError({path_}, phrase("the gzip file is truncated; copy or download it again"));
    throw InputError({path_}, phrase("the gzip file is damaged; copy or download it again"));
  }

  std::string path_;
  std::unique_ptr<gzFile_s, int (*)(gzFile)> file_;
};

}  // namespace

std::unique_ptr<ByteStream> ByteStream::open(const std::string& path) {
  if (isFolder(path)) throw InputError({path}, phrase("is a folder, but a file name is needed"));
  return std::make_unique<GzipOrPlainStream>(path);
}

}  // namespace limno
