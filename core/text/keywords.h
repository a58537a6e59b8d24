#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace limno {

// Keywords cut from any number of texts, in one buffer and with their hashes, so that the serial part of an
// import has little left to do. The rule: decompose (NFKD), drop marks, fold case; a keyword is a longest run
// of letters and digits, and each Han character is one by itself.
class KeywordList {
 public:
  struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  // Appends the keywords of UTF-8 text and returns their positions.
  Range cut(std::string_view text);

  uint32_t size() const { return static_cast<uint32_t>(entries_.size()); }
  std::string_view operator[](size_t position) const {
    const uint32_t begin = position == 0 ? 0 : entries_[position - 1].end;
    return {bytes_.data() + begin, entries_[position].end - begin};
  }
  uint32_t hash(size_t position) const { return entries_[position].hash; }

 private:
  struct Entry {
    uint32_t end;
    uint32_t hash;
  };

  void addBeyondAscii(char32_t character);
  void addFolded(char32_t character);
  void endKeyword();

  std::string bytes_;
  std::vector<Entry> entries_;
};

std::vector<std::string> cutKeywords(std::string_view text);

}  // namespace limno
