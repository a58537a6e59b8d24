#include "text/text_stream.h"

#include <algorithm>

#include "base/error.h"
#include "base/units.h"
#include "text/encoding.h"
#include "text/strings.h"
#include "text/unpacking.h"

namespace limno {
namespace {

constexpr size_t kSniffBytes = 4096;

// Detects UTF-16 without a byte order mark, in which Latin text has a zero as every other byte.
bool zerosAtEveryOther(std::string_view head, size_t offset) {
  const size_t units = std::min<size_t>(head.size() / 2, 16);
  for (size_t i = 0; i < units; ++i) {
    if (head[2 * i + offset] != 0 || head[2 * i + 1 - offset] == 0) return false;
  }
  return units >= 2;
}

}  // namespace

TextStream::TextStream(ByteStreamPointer bytes) : bytes_(std::move(bytes)) {
  appendBytes(pending_, kSniffBytes);
  const auto dropMark = [&](std::string_view mark) {
    const bool found = pending_.starts_with(mark);
    if (found) pending_.erase(0, mark.size());
    return found;
  };
  if (dropMark("\xFF\xFE") || zerosAtEveryOther(pending_, 1)) {
    encoding_ = Encoding::Utf16Little;
  } else if (dropMark("\xFE\xFF") || zerosAtEveryOther(pending_, 0)) {
    encoding_ = Encoding::Utf16Big;
  } else {
    dropMark("\xEF\xBB\xBF");
  }
  linesEndInCr_ = pending_.find('\n') == std::string::npos && std::ranges::count(pending_, '\r') > 1;
}

void TextStream::appendBytes(std::string& bytes, size_t size) {
  const size_t before = bytes.size();
  bytes.resize(before + size);
  bytes.resize(before + bytes_->read(bytes.data() + before, size));
}

bool TextStream::append(std::string& text, size_t size) {
  const size_t before = text.size();
  if (encoding_ == Encoding::Bytes) {
    const size_t fromPending = std::min(size, pending_.size());
    text.append(pending_, 0, fromPending);
    pending_.erase(0, fromPending);
    appendBytes(text, size - fromPending);
  } else {
    appendBytes(pending_, std::max<size_t>(size, 4));
    pending_.erase(0, appendUtf16(pending_, encoding_ == Encoding::Utf16Big, text));
    if (text.size() == before && !pending_.empty()) {
      throw InputError({bytes_->name()}, phrase("the file ends in the middle of a UTF-16 character"));
    }
  }
  if (linesEndInCr_) std::replace(text.begin() + static_cast<ptrdiff_t>(before), text.end(), '\r', '\n');
  return text.size() > before;
}

bool looksBinary(std::string_view head) {
  head = head.substr(0, kSniffBytes);
  const auto controls = std::ranges::count_if(
      head, [](char c) { return static_cast<unsigned char>(c) < ' ' && !isSpace(c) && c != '\x1B'; });
  return static_cast<size_t>(controls) * 50 > head.size();
}

std::string readTextFile(const std::string& path, size_t mostBytes) {
  TextStream stream(unpacked(openFile(path)));
  std::string text;
  while (stream.append(text, size_t{1} << 16U)) {
    if (looksBinary(text)) throw InputError({path}, phrase("is a binary file, not text"));
    if (text.size() > mostBytes) {
      throw InputError({path}, phrase("is larger than {}, the limit for this kind of file",
                                      formatBytes(static_cast<double>(mostBytes))));
    }
  }
  repairUtf8(text);
  return text;
}

}  // namespace limno
