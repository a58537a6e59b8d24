#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace limno {

// A file's bytes, unpacked on the fly where its content is gzip. Throws InputError for a file that is
// missing, truncated, damaged or packed in another way.
class ByteStream {
 public:
  static std::unique_ptr<ByteStream> open(const std::string& path);

  ByteStream() = default;
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  virtual ~ByteStream() = default;

  // Fills the buffer unless the file ends first.
  virtual size_t read(char* buffer, size_t size) = 0;
  // How far into the file on disk reading has come.
  virtual uint64_t position() const = 0;
};

}  // namespace limno
