#include "base/atomic_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <filesystem>

#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

namespace fs = std::filesystem;

constexpr size_t kBufferBytes = size_t{1} << 20U;

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  if (fs::is_directory(status)) throw InputError({path_}, phrase("is a folder, but a file name is needed"));
  if (fs::is_other(status)) {
    // A rename would replace /dev/null or a pipe with a plain file.
    descriptor_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC));
  } else {
    if (fs::exists(status)) path_ = fs::canonical(path_).string();  // write through a link, not over it
    static std::atomic<unsigned> serial = 0;
    const std::string folder = parentFolder(absolutePath(path_));
    makeFolders(folder);
    partPath_ = joinPath(folder, fmt::format(".limno-{}-{}.part", getpid(), serial++));
    descriptor_ = Descriptor(open(partPath_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  }
  if (!descriptor_.isOpen()) throw InputError({path_}, phrase("can't be written: {}", lastSystemError()));
}

AtomicFile::~AtomicFile() {
  if (!partPath_.empty()) unlink(partPath_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > kBufferBytes) flush();
  if (bytes.size() <= kBufferBytes) {
    buffer_ += bytes;
  } else if (!descriptor_.writeAll(bytes)) {
    fail();
  }
}

void AtomicFile::commit() {
  flush();
  if (partPath_.empty()) return;
  if (fsync(descriptor_.number()) != 0 || std::rename(partPath_.c_str(), path_.c_str()) != 0) fail();
  const Descriptor folder(open(parentFolder(partPath_).c_str(), O_RDONLY | O_CLOEXEC));
  if (folder.isOpen()) fsync(folder.number());
  partPath_.clear();
}

void AtomicFile::flush() {
  if (!descriptor_.writeAll(buffer_)) fail();
  buffer_.clear();
}

void AtomicFile::fail() const {
  throw std::runtime_error(path_ + ": " + phrase("can't be written: {}", lastSystemError()));
}

void writeFileAtomically(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace limno
