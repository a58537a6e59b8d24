#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace limno {

// Supplies the bytes of a file or of a member of one. Reading throws InputError, naming the file, where they
// are truncated or damaged.
class ByteStream {
 public:
  explicit ByteStream(std::string name) : name_(std::move(name)) {}
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  virtual ~ByteStream() = default;

  const std::string& name() const { return name_; }
  // Fills the buffer unless the stream ends first.
  size_t read(char* buffer, size_t size);
  // Returns up to `size` bytes without consuming them, so the next read() still gets them.
  std::string_view peek(size_t size);
  // Returns how many bytes of the file on disk this stream has consumed.
  virtual uint64_t position() const = 0;

 protected:
  // Reads at least one byte, or returns 0 at the end.
  virtual size_t readSome(char* buffer, size_t size) = 0;

 private:
  size_t readFully(char* buffer, size_t size);

  std::string name_;
  std::string peeked_;
  bool ended_ = false;
};

using ByteStreamPointer = std::unique_ptr<ByteStream>;

// These do not decompress; unpacked() does that.
ByteStreamPointer openFile(const std::string& path);
ByteStreamPointer openBytes(std::string name, std::shared_ptr<const std::string> bytes);

}  // namespace limno
