#include "text/keywords.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <utility>

#include "text/encoding.h"

namespace limno {
namespace {

bool isAscii(char c) {
  return static_cast<signed char>(c) >= 0;
}

// Text is read in blocks, with one bit of a mask for each byte.
constexpr size_t kBytesAMask = 64;
using Bytes = int8_t __attribute__((vector_size(16)));

uint64_t maskOfHighBits(Bytes bytes) {
  const auto gather = [](uint64_t word) { return (word & 0x8080808080808080U) * 0x0002040810204081U >> 56U; };
  const auto [low, high] = std::bit_cast<std::array<uint64_t, 2>>(bytes);
  return gather(low) | gather(high) << 8U;
}

struct FoldedBlock {
  size_t size;       // up to the first byte that is not ASCII
  uint64_t letters;  // and digits
};

// Writes the start of the text in lower case. There must be room for a whole block.
FoldedBlock foldBlock(std::string_view text, char* folded) {
  FoldedBlock block{std::min(text.size(), kBytesAMask), 0};
  for (size_t at = 0; at < block.size; at += sizeof(Bytes)) {
    Bytes bytes{};
    if (at + sizeof bytes <= text.size()) {
      std::memcpy(&bytes, &text[at], sizeof bytes);
    } else {
      std::memcpy(&bytes, &text[at], text.size() - at);
    }
    const Bytes lower = bytes | ('a' - 'A');
    std::memcpy(folded + at, &lower, sizeof lower);
    block.letters |= maskOfHighBits(((lower >= 'a') & (lower <= 'z')) | ((bytes >= '0') & (bytes <= '9')))
                     << at;
    if (const uint64_t others = maskOfHighBits(bytes); others != 0)
      block.size = at + static_cast<size_t>(std::countr_zero(others));
  }
  return block;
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

void KeywordList::addAscii(std::string_view& text) {
  const auto base = static_cast<uint32_t>(bytes_.size());
  const auto [size, letters] = foldBlock(text, bytes_.roomFor(kBytesAMask + TextKey::kPadding));
  if (size == 0) return;
  text.remove_prefix(size);
  bytes_.resize(base + size);

  bool isOpen = openKeyword_ < base;
  const uint64_t changes =
      (letters ^ (letters << 1U | (isOpen ? 1U : 0U))) & ~uint64_t{0} >> (kBytesAMask - size);
  uint64_t starts = changes & letters;
  const auto takeLowest = [base](uint64_t& bits) {
    return base + static_cast<uint32_t>(std::countr_zero(std::exchange(bits, bits & (bits - 1))));
  };
  const char* const folded = bytes_.data();
  Entry* next = entries_.roomFor(kBytesAMask / 2);
  for (uint64_t ends = changes & ~letters; ends != 0;) {
    const uint32_t begin = std::exchange(isOpen, false) ? openKeyword_ : takeLowest(starts);
    const uint32_t end = takeLowest(ends);
    *next++ = {begin, end, TextKey::ofPadded({folded + begin, end - begin})};
  }
  entries_.resize(static_cast<size_t>(next - entries_.data()));
  if (!isOpen) openKeyword_ = starts != 0 ? takeLowest(starts) : static_cast<uint32_t>(bytes_.size());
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

void KeywordList::endKeyword() {
  const auto end = static_cast<uint32_t>(bytes_.size());
  const uint32_t begin = std::exchange(openKeyword_, end);
  if (end > begin) entries_.add({begin, end, TextKey({bytes_.data() + begin, end - begin})});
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
