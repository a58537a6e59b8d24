#include "text/keywords.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

#include "text/encoding.h"

namespace limno {
namespace {

// Maps each ASCII letter and digit to its lower-case form, and every other character to 0.
constexpr auto kFoldedAscii = [] {
  std::array<char, 128> table{};
  for (size_t c = '0'; c <= '9'; ++c) table[c] = static_cast<char>(c);
  for (size_t c = 'a'; c <= 'z'; ++c) table[c] = table[c - 'a' + 'A'] = static_cast<char>(c);
  return table;
}();

bool isAscii(char c) {
  return static_cast<unsigned char>(c) < kFoldedAscii.size();
}

bool isHan(char32_t character) {
  constexpr auto kRanges = std::to_array<std::pair<char32_t, char32_t>>({{0x3005, 0x3005},
                                                                         {0x3007, 0x3007},
                                                                         {0x3021, 0x3029},
                                                                         {0x3038, 0x303B},
                                                                         {0x3400, 0x4DBF},
                                                                         {0x4E00, 0x9FFF},
                                                                         {0xF900, 0xFAFF},
                                                                         {0x20000, 0x3FFFF}});
  return std::ranges::any_of(
      kRanges, [&](const auto& range) { return character >= range.first && character <= range.second; });
}

bool isLetterOrDigit(char32_t character) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
  return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
         (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_NO);
}

// The longest decomposition in Unicode has 18 characters.
using Expansion = std::array<utf8proc_int32_t, 32>;

std::span<const utf8proc_int32_t> expand(utf8proc_int32_t character, int options, Expansion& room) {
  const utf8proc_ssize_t count = utf8proc_decompose_char(character, room.data(), std::ssize(room),
                                                         static_cast<utf8proc_option_t>(options), nullptr);
  return {room.data(), static_cast<size_t>(std::clamp<utf8proc_ssize_t>(count, 0, std::ssize(room)))};
}

}  // namespace

KeywordList::Range KeywordList::cut(std::string_view text) {
  const uint32_t begin = size();
  while (!text.empty()) {
    addAscii(text);
    if (!text.empty() && !isAscii(text.front())) addBeyondAscii(takeCharacter(text));
  }
  endKeyword();
  return {begin, size()};
}

// Keyword ends are too random for branch prediction, so the loop writes down every position and advances its
// count only at a real end.
void KeywordList::addAscii(std::string_view& text) {
  constexpr size_t kPiece = 256;
  const std::string_view piece = text.substr(0, kPiece);
  std::array<uint32_t, kPiece> ends;
  char* const bytes = bytes_.roomFor(piece.size()) - bytes_.size();
  auto size = static_cast<uint32_t>(bytes_.size());
  uint32_t inKeyword = size > (entries_.empty() ? 0 : entries_.back().end) ? 1 : 0;
  size_t found = 0;
  size_t read = 0;
  for (; read < piece.size() && isAscii(piece[read]); ++read) {
    const char folded = kFoldedAscii[static_cast<unsigned char>(piece[read])];
    const uint32_t isLetter = folded != 0 ? 1 : 0;
    bytes[size] = folded;
    ends[found] = size;
    found += inKeyword & ~isLetter;
    size += inKeyword = isLetter;
  }
  bytes_.resize(size);
  for (size_t i = 0; i < found; ++i) endKeywordAt(ends[i]);
  text.remove_prefix(read);
}

void KeywordList::addBeyondAscii(char32_t character) {
  // This takes two passes, because utf8proc would fold first and so turn the Greek iota subscript, a mark,
  // into a letter.
  Expansion parts;
  Expansion folded;
  for (const utf8proc_int32_t part :
       expand(static_cast<utf8proc_int32_t>(character),
              UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK, parts)) {
    for (const utf8proc_int32_t letter : expand(part, UTF8PROC_CASEFOLD, folded)) {
      addFolded(static_cast<char32_t>(letter));
    }
  }
}

void KeywordList::addFolded(char32_t character) {
  const bool standsAlone = isHan(character);
  if (!standsAlone && !isLetterOrDigit(character)) return endKeyword();
  if (standsAlone) endKeyword();
  std::string bytes;
  appendUtf8(character, bytes);
  bytes_.append(bytes);
  if (standsAlone) endKeyword();
}

void KeywordList::endKeywordAt(uint32_t end) {
  const uint32_t begin = entries_.empty() ? 0 : entries_.back().end;
  if (end > begin) entries_.add({end, TextKey({bytes_.data() + begin, end - begin})});
}

std::vector<std::string> cutKeywords(std::string_view text) {
  KeywordList list;
  list.cut(text);
  std::vector<std::string> keywords;
  keywords.reserve(list.size());
  for (size_t i = 0; i < list.size(); ++i) keywords.emplace_back(list[i]);
  return keywords;
}

}  // namespace limno
