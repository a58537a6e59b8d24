#include "text/byte_stream.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "base/descriptor.h"
#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

class FileStream : public ByteStream {
 public:
  explicit FileStream(const std::string& path)
      : ByteStream(path), file_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.isOpen()) fail();
  }

  uint64_t position() const override { return position_; }

 protected:
  size_t readSome(char* buffer, size_t size) override {
    ssize_t count = 0;
    while ((count = ::read(file_.number(), buffer, size)) < 0) {
      if (errno != EINTR) fail();
    }
    position_ += static_cast<uint64_t>(count);
    return static_cast<size_t>(count);
  }

 private:
  [[noreturn]] void fail() const {
    throw InputError({name()}, phrase("can't be read: {}", lastSystemError()));
  }

  Descriptor file_;
  uint64_t position_ = 0;
};

class MemoryStream : public ByteStream {
 public:
  MemoryStream(std::string name, std::shared_ptr<const std::string> bytes)
      : ByteStream(std::move(name)), bytes_(std::move(bytes)) {}

  uint64_t position() const override { return position_; }

 protected:
  size_t readSome(char* buffer, size_t size) override {
    const size_t count = bytes_->copy(buffer, size, position_);
    position_ += count;
    return count;
  }

 private:
  std::shared_ptr<const std::string> bytes_;
  size_t position_ = 0;
};

}  // namespace

size_t ByteStream::read(char* buffer, size_t size) {
  const size_t known = peeked_.copy(buffer, size);
  peeked_.erase(0, known);
  return known + readFully(buffer + known, size - known);
}

std::string_view ByteStream::peek(size_t size) {
  if (const size_t known = peeked_.size(); known < size) {
    peeked_.resize(size);
    peeked_.resize(known + readFully(peeked_.data() + known, size - known));
  }
  return std::string_view(peeked_).substr(0, size);
}

size_t ByteStream::readFully(char* buffer, size_t size) {
  size_t filled = 0;
  while (filled < size && !ended_) {
    const size_t count = readSome(buffer + filled, size - filled);
    ended_ = count == 0;
    filled += count;
  }
  return filled;
}

ByteStreamPointer openFile(const std::string& path) {
  if (isFolder(path)) throw InputError({path}, phrase("is a folder, but a file name is needed"));
  return std::make_unique<FileStream>(path);
}

ByteStreamPointer openBytes(std::string name, std::shared_ptr<const std::string> bytes) {
  return std::make_unique<MemoryStream>(std::move(name), std::move(bytes));
}

}  // namespace limno
