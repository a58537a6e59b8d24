#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "text/byte_stream.h"
#include "text/limits.h"

namespace limno {

// Bytes as text: without a byte order mark, UTF-16 turned into UTF-8, and lone CRs into LFs in a
// file that ends its lines so. Other bytes come as they are: call repairUtf8() on whole lines.
class TextStream {
 public:
  explicit TextStream(ByteStreamPointer bytes);

  // Appends about this many bytes; false once there are no more.
  bool append(std::string& text, size_t size);
  uint64_t position() const { return bytes_->position(); }

 private:
  enum class Encoding : uint8_t { Bytes, Utf16Little, Utf16Big };

  void appendBytes(std::string& bytes, size_t size);

  std::unique_ptr<ByteStream> bytes_;
  std::string pending_;  // read but not yet handed out
  Encoding encoding_ = Encoding::Bytes;
  bool linesEndInCr_ = false;
};

// Whether this start of a file has bytes that no text has.
bool looksBinary(std::string_view head);

// A small text file as UTF-8: a plan, a query file. Throws InputError if it is unreadable, binary or huge.
std::string readTextFile(const std::string& path, size_t mostBytes = kLongestRecord);

}  // namespace limno
