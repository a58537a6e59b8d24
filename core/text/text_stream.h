#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "text/byte_stream.h"
#include "text/limits.h"

namespace limno {

// Reads bytes as text. It drops a byte order mark, turns UTF-16 into UTF-8, and turns CRs into LFs if lines
// end in lone CRs. Other bytes pass unchanged, so call repairUtf8() on whole lines.
class TextStream {
 public:
  explicit TextStream(ByteStreamPointer bytes);

  // Appends about this many bytes. Returns false once there are no more.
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

// Returns whether this start of a file has too many control characters to be text.
bool looksBinary(std::string_view head);

// Reads a small file, such as a plan, as UTF-8. Throws InputError if it is unreadable, binary or too large.
std::string readTextFile(const std::string& path, size_t mostBytes = kLongestRecord);

}  // namespace limno
