#pragma once

#include <string_view>
#include <vector>

namespace limno {

// An XML element whose children hold only text, in the plainest spelling: nearly every record of DBLP.
// Reading it takes a third of a parser's time. Reuse one object to reuse its memory.
class FlatRecord {
 public:
  struct Field {
    std::string_view name;
    std::string_view text;  // with its entities as written
  };

  // The text starts at the element's "<", and has no zero byte. False for any other element, well-formed or
  // not, which is then for a parser to judge.
  bool read(std::string_view text);

  size_t bytes() const { return at_; }
  // The element's attribute of that name.
  std::string_view key() const { return key_; }
  const std::vector<Field>& fields() const { return fields_; }

 private:
  char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  std::string_view takeName();
  bool takeUpTo(char end, std::string_view& taken);
  // Empty if it is not plain.
  std::string_view takeStartTag(bool keepsKey);
  bool takeEndTag(std::string_view name);

  std::string_view text_;
  size_t at_ = 0;
  std::string_view key_;
  std::vector<Field> fields_;
};

}  // namespace limno
