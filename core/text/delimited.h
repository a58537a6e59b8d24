#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// Reads the rows of CSV-like text. A field counts as quoted only if its closing quote stands right before a
// separator or a line's end; any other quote is plain text, so an odd one swallows no rows.
class RowReader {
 public:
  // With `moreFollows`, a last row that may be unfinished is left unread.
  RowReader(std::string_view text, char separator, bool moreFollows = false)
      : text_(text), separator_(separator), moreFollows_(moreFollows) {}

  // Moves to the next row that has any content.
  bool next();

  // Valid until next(). White space around a field is dropped.
  const std::vector<std::string_view>& fields() const { return fields_; }
  // The lines before the current row.
  uint64_t linesBefore() const { return linesBefore_; }
  // The bytes of all whole rows read so far.
  size_t consumed() const { return consumed_; }

 private:
  bool readRow();
  // These give the position after the field, or npos.
  size_t readQuoted(size_t open);
  size_t readPlain(size_t begin);
  size_t skipPadding(size_t at) const;

  std::string_view text_;
  char separator_;
  bool moreFollows_;
  size_t consumed_ = 0;
  uint64_t lines_ = 0;
  uint64_t linesBefore_ = 0;
  std::vector<std::string_view> fields_;
  std::deque<std::string> unescaped_;
};

// How many bytes at the front of the text are whole rows.
size_t wholeRowBytes(std::string_view text, char separator);

// A field for a CSV file, quoted where needed. Text that a spreadsheet would run as a formula gets a ' in
// front.
std::string csvField(std::string_view text);

}  // namespace limno
