#include "text/delimited.h"

#include <algorithm>

#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kNone = std::string_view::npos;
// A quote still open after this many bytes is taken to be a stray one.
constexpr size_t kLongestQuotedField = size_t{1} << 20U;

}  // namespace

bool RowReader::next() {
  while (consumed_ < text_.size() && readRow()) {
    if (!std::ranges::all_of(fields_, &std::string_view::empty)) return true;
  }
  return false;
}

bool RowReader::readRow() {
  fields_.clear();
  unescaped_.clear();
  linesBefore_ = lines_;
  for (size_t at = consumed_;;) {
    at = skipPadding(at);
    size_t end = at < text_.size() && text_[at] == '"' ? readQuoted(at) : kNone;
    if (end == kNone) end = readPlain(at);
    if (end == text_.size() && moreFollows_) return false;
    if (end == text_.size() || text_[end] == '\n') {
      consumed_ = std::min(end + 1, text_.size());
      ++lines_;
      return true;
    }
    at = end + 1;
  }
}

size_t RowReader::skipPadding(size_t at) const {
  while (at < text_.size() && (text_[at] == ' ' || text_[at] == '\r')) ++at;
  return at;
}

size_t RowReader::readQuoted(size_t open) {
  const std::string_view reach = text_.substr(0, open + kLongestQuotedField);
  size_t close = reach.find('"', open + 1);
  bool escapes = false;
  while (close != kNone && text_.substr(close, 2) == "\"\"") {
    escapes = true;
    close = reach.find('"', close + 2);
  }
  if (close == kNone) return moreFollows_ && reach.size() == text_.size() ? text_.size() : kNone;
  const size_t end = skipPadding(close + 1);
  if (end < text_.size() && text_[end] != separator_ && text_[end] != '\n') return kNone;

  std::string_view field = text_.substr(open + 1, close - open - 1);
  lines_ += static_cast<uint64_t>(std::ranges::count(field, '\n'));
  if (escapes) {
    std::string& plain = unescaped_.emplace_back();
    for (size_t i = 0; i < field.size(); i += field[i] == '"' ? 2 : 1) plain += field[i];
    field = plain;
  }
  fields_.push_back(trimmed(field));
  return end;
}

size_t RowReader::readPlain(size_t begin) {
  size_t end = begin;
  while (end < text_.size() && text_[end] != separator_ && text_[end] != '\n') ++end;
  fields_.push_back(trimmed(text_.substr(begin, end - begin)));
  return end;
}

size_t wholeRowBytes(std::string_view text, char separator) {
  if (text.find('"') == kNone) return text.rfind('\n') + 1;
  RowReader rows(text, separator, true);
  while (rows.next()) {
  }
  return rows.consumed();
}

std::string csvField(std::string_view text) {
  constexpr std::string_view kFormulaStarts = "=+-@";
  const std::string_view content = trimmed(text);
  const bool formula = !content.empty() && kFormulaStarts.find(content.front()) != kNone;
  std::string field = formula ? "'" : "";
  if (text.find_first_of(",;\"\r\n\t") == kNone) return field.append(text);
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return '"' + field + '"';
}

}  // namespace limno
