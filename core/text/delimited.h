#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

struct Dialect {
  char separator = ',';
  bool quotes = true;    // whether a field may be quoted at all
  bool doubled = false;  // as in "::"
  // If set, white space and empty rows are kept, and an empty field without quotes has a null data().
  bool verbatim = false;
};

// Reads the rows of CSV-like text. A field counts as quoted only if its closing quote stands right before a
// separator or a line's end; any other quote is plain text, so an odd one swallows no rows.
class RowReader {
 public:
  // With `moreFollows`, a last row that may be unfinished is left unread.
  RowReader(std::string_view text, Dialect dialect, bool moreFollows = false)
      : text_(text), dialect_(dialect), moreFollows_(moreFollows) {}

  // Moves to the next row that has any content.
  bool next();

  // The fields are valid until next(). White space around them is dropped unless the dialect is verbatim. A
  // row has at most kMostColumns fields, and the last of those takes all the rest of its line.
  const std::vector<std::string_view>& fields() const { return fields_; }
  // Returns the number of lines before the current row.
  uint64_t linesBefore() const { return linesBefore_; }
  // Returns the number of bytes in all whole rows read so far.
  size_t consumed() const { return consumed_; }

 private:
  bool readRow();
  // These return the position after the field, or npos.
  size_t readQuoted(size_t open);
  size_t readPlain(size_t begin);
  bool endsField(size_t at) const;
  size_t skipPadding(size_t at) const;

  std::string_view text_;
  Dialect dialect_;
  bool moreFollows_;
  size_t consumed_ = 0;
  uint64_t lines_ = 0;
  uint64_t linesBefore_ = 0;
  std::vector<std::string_view> fields_;
  std::deque<std::string> unescaped_;
};

// Returns how many bytes at the front of the text are whole rows.
size_t wholeRowBytes(std::string_view text, Dialect dialect);

// Returns a field for a CSV file, quoted where needed. Text that a spreadsheet would run as a formula gets a
// ' in front.
std::string csvField(std::string_view text);

}  // namespace limno
