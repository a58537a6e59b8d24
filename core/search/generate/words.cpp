#include "search/generate/words.h"

#include <iterator>

#include "text/strings.h"

namespace limno {
namespace {

// Vowels and consonants alternate, so a word can be cut into these parts in one way only.
constexpr std::string_view kOnsets[] = {"b", "d", "f", "g", "h", "j",  "k",  "l",  "m",  "n",  "p",  "r",
                                        "s", "t", "v", "z", "c", "br", "ch", "dr", "gl", "pl", "st", "tr"};
constexpr std::string_view kVowels = "aeiou";
constexpr std::string_view kEndings[] = {"n", "l", "r", "s", "m", "k", "x", "nt"};
constexpr uint64_t kSyllables = std::size(kOnsets) * kVowels.size();
constexpr uint64_t kWordUses = 3;

template <class Parts>
auto takeDigit(uint64_t& number, const Parts& parts) {
  const auto part = parts[number % std::size(parts)];
  number /= std::size(parts);
  return part;
}

}  // namespace

std::string madeUpWord(WordUse use, uint64_t number) {
  number = number * kWordUses + static_cast<uint64_t>(use);
  int syllables = 2;
  uint64_t wordsOfThisLength = kSyllables * kSyllables * std::size(kEndings);
  for (; number >= wordsOfThisLength; ++syllables) {
    number -= wordsOfThisLength;
    wordsOfThisLength *= kSyllables;
  }
  // A prime factor permutes the words of one length, so that neighbors don't look alike.
  constexpr uint64_t kShufflePrime = 71'191;
  number = (number + 1) * kShufflePrime % wordsOfThisLength;

  std::string word;
  for (int i = 0; i < syllables; ++i) {
    word += takeDigit(number, kOnsets);
    word += takeDigit(number, kVowels);
  }
  word += takeDigit(number, kEndings);
  return word;
}

std::string capitalized(std::string word) {
  if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
  return word;
}

// The first two exponents are those of DBLP's titles. If the second held for all later ranks, it would give
// twice DBLP's vocabulary, so the rarest words fall off faster.
Vocabulary::Vocabulary(std::string_view commonWords)
    : commonWords_(splitAt(commonWords, ' ')), ranks_({{1000, 0.88}, {5000, 1.47}}, 1.7) {}

std::string Vocabulary::draw(Random& random) const {
  const uint64_t rank = ranks_.draw(random);
  return rank < commonWords_.size() ? std::string(commonWords_[rank]) : madeUpWord(WordUse::Text, rank);
}

}  // namespace limno
