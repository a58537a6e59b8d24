#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/buffer.h"
#include "text/interner.h"

namespace limno {

// Holds the keywords of any number of texts in one buffer with their keys, so that the serial part of an
// import has little left to do. Text is decomposed (NFKD), stripped of marks and case-folded. A keyword is
// then a longest run of letters and digits, except that each Han character is one by itself.
class KeywordList {
 public:
  struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  // Appends the keywords of UTF-8 text and returns their positions.
  Range cut(std::string_view text);

  // Makes room for about this much text, which saves copying as the list grows.
  void reserveFor(size_t textBytes) {
    bytes_.roomFor(textBytes);
    entries_.roomFor(textBytes / 5);
  }

  uint32_t size() const { return static_cast<uint32_t>(entries_.size()); }
  std::string_view operator[](size_t position) const {
    const Entry& entry = entries_[position];
    return {bytes_.data() + entry.begin, entry.end - entry.begin};
  }
  TextKey key(size_t position) const { return entries_[position].key; }
  void clear() {
    bytes_.resize(0);
    entries_.resize(0);
    openKeyword_ = 0;
  }

 private:
  struct Entry {
    uint32_t begin;
    uint32_t end;
    TextKey key;
  };

  // Consumes ASCII characters from the front of the text.
  void addAscii(std::string_view& text);
  void addBeyondAscii(char32_t character);
  void addFolded(char32_t character);
  void endKeyword();

  Buffer<char> bytes_;        // the folded text
  uint32_t openKeyword_ = 0;  // where the unfinished keyword starts, or else the end of bytes_
  Buffer<Entry> entries_;
};

std::vector<std::string> cutKeywords(std::string_view text);

}  // namespace limno
