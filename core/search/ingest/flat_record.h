#pragma once

#include <string_view>
#include <vector>

namespace limno {

// A FlatRecord reads a plainly written XML element whose children hold only text, as nearly every record of
// DBLP is. It takes a third of a full parser's time. Reuse one object to reuse its memory.
class FlatRecord {
 public:
  struct Field {
    std::string_view name;
    std::string_view text;  // with its entities as written
  };

  // The text must start at the element's "<" and have no zero byte. Returns false for an element that is not
  // flat, whether well-formed or not. A full parser must then judge it.
  bool read(std::string_view text);

  size_t bytes() const { return at_; }
  // Returns the element's `key` attribute.
  std::string_view key() const { return key_; }
  const std::vector<Field>& fields() const { return fields_; }

 private:
  char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  std::string_view takeName();
  bool takeUpTo(char end, std::string_view& taken);
  // Returns the tag's name, or an empty text if the tag is not plainly written.
  std::string_view takeStartTag(bool keepsKey);
  bool takeEndTag(std::string_view name);

  std::string_view text_;
  size_t at_ = 0;
  std::string_view key_;
  std::vector<Field> fields_;
};

}  // namespace limno
