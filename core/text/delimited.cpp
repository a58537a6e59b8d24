#include "text/delimited.h"

#include <algorithm>

#include "text/limits.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kNone = std::string_view::npos;
// A quote still open after this many bytes is taken to be a stray one.
constexpr size_t kLongestQuotedField = size_t{1} << 20U;

}  // namespace

bool RowReader::next() {
  while (consumed_ < text_.size() && readRow()) {
    if (dialect_.verbatim || !std::ranges::all_of(fields_, &std::string_view::empty)) return true;
  }
  return false;
}

bool RowReader::readRow() {
  fields_.clear();
  unescaped_.clear();
  linesBefore_ = lines_;
  for (size_t at = consumed_;;) {
    const size_t first = skipPadding(at);
    size_t end = dialect_.quotes && first < text_.size() && text_[first] == '"' ? readQuoted(first) : kNone;
    if (end == kNone) end = readPlain(dialect_.verbatim ? at : first);
    if (end == text_.size() && moreFollows_) return false;
    if (end == text_.size() || text_[end] == '\n') {
      consumed_ = std::min(end + 1, text_.size());
      ++lines_;
      return true;
    }
    at = end + (dialect_.doubled ? 2 : 1);
  }
}

bool RowReader::endsField(size_t at) const {
  if (at == text_.size() || text_[at] == '\n') return true;
  return text_[at] == dialect_.separator &&
         (!dialect_.doubled || (at + 1 < text_.size() && text_[at + 1] == dialect_.separator));
}

size_t RowReader::skipPadding(size_t at) const {
  while (at < text_.size() && (text_[at] == ' ' || text_[at] == '\r')) ++at;
  return at;
}

size_t RowReader::readQuoted(size_t open) {
  const std::string_view reach = dialect_.verbatim ? text_ : text_.substr(0, open + kLongestQuotedField);
  size_t close = reach.find('"', open + 1);
  bool escapes = false;
  while (close != kNone && text_.substr(close, 2) == "\"\"") {
    escapes = true;
    close = reach.find('"', close + 2);
  }
  if (close == kNone) return moreFollows_ && reach.size() == text_.size() ? text_.size() : kNone;
  const size_t end = skipPadding(close + 1);
  if (!endsField(end)) return kNone;

  std::string_view field = text_.substr(open + 1, close - open - 1);
  const uint64_t lineEnds = countLineEnds(field);
  // With tabs as separators, two stray quotes in different rows are far likelier than a cell that holds both
  // a tab and a line end.
  if (dialect_.separator == '\t' && lineEnds > 0 && field.find('\t') != kNone) return kNone;
  lines_ += lineEnds;
  if (escapes) field = unescaped_.emplace_back(undoubledQuotes(field));
  fields_.push_back(dialect_.verbatim ? field : trimmed(field));
  return end;
}

size_t RowReader::readPlain(size_t begin) {
  size_t end = begin;
  if (fields_.size() + 1 >= kMostColumns) end = std::min(text_.find('\n', begin), text_.size());
  while (!endsField(end)) ++end;
  std::string_view field = text_.substr(begin, end - begin);
  if (field.ends_with('\r')) field.remove_suffix(1);
  fields_.push_back(!dialect_.verbatim ? trimmed(field) : field.empty() ? std::string_view() : field);
  return end;
}

size_t wholeRowBytes(std::string_view text, Dialect dialect) {
  if (!dialect.quotes || text.find('"') == kNone) return text.rfind('\n') + 1;
  RowReader rows(text, dialect, true);
  while (rows.next()) {
  }
  return rows.consumed();
}

std::string csvField(std::string_view text) {
  constexpr std::string_view kFormulaStarts = "=+-@";
  const std::string_view content = trimmed(text);
  const bool formula = !content.empty() && kFormulaStarts.find(content.front()) != kNone;
  const std::string field = std::string(formula ? "'" : "").append(text);
  return text.find_first_of(",;\"\r\n\t") == kNone ? field : enclosedIn(field, '"');
}

}  // namespace limno
