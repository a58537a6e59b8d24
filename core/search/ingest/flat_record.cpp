#include "search/ingest/flat_record.h"

namespace limno {

bool FlatRecord::read(std::string_view text) {
  constexpr size_t kMostFields = 10'000;
  text_ = text;
  at_ = 0;
  key_ = {};
  fields_.clear();
  const std::string_view name = takeStartTag(true);
  std::string_view between;
  while (!name.empty() && fields_.size() < kMostFields && takeUpTo('<', between)) {
    if (peek(1) == '/') return takeEndTag(name);
    Field& field = fields_.emplace_back(Field{takeStartTag(false)});
    if (field.name.empty() || field.name == name || !takeUpTo('<', field.text) || !takeEndTag(field.name))
      break;
  }
  return false;
}

inline std::string_view FlatRecord::takeName() {
  const size_t begin = at_;
  while (peek() >= 'a' && peek() <= 'z') ++at_;
  return {text_.data() + begin, at_ - begin};
}

inline bool FlatRecord::takeUpTo(char end, std::string_view& taken) {
  // Fields are mostly one line end apart.
  const size_t found = peek() != end && peek(1) == end ? at_ + 1 : text_.find(end, at_);
  if (found == std::string_view::npos) return false;
  taken = {text_.data() + at_, found - at_};
  at_ = found;
  return true;
}

inline std::string_view FlatRecord::takeStartTag(bool keepsKey) {
  ++at_;
  const std::string_view name = takeName();
  while (peek() == ' ') {
    ++at_;
    const std::string_view attribute = takeName();
    if (attribute.empty() || peek() != '=' || peek(1) != '"') return {};
    at_ += 2;
    std::string_view value;
    if (!takeUpTo('"', value) || value.find('<') != std::string_view::npos) return {};
    ++at_;
    if (keepsKey && attribute == "key" && key_.data() == nullptr) key_ = value;
  }
  if (peek() != '>') return {};
  ++at_;
  return name;
}

inline bool FlatRecord::takeEndTag(std::string_view name) {
  if (peek(1) != '/' || peek(name.size() + 2) != '>') return false;
  at_ += 2;
  for (const char letter : name) {
    if (text_[at_++] != letter) return false;
  }
  ++at_;
  return true;
}

}  // namespace limno
