#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "search/generate/distributions.h"

namespace limno {

inline constexpr std::array kMonthNames{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                        "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

// No made-up word is shared between two uses.
enum class WordUse : uint8_t { Text, Person, Place };

// Returns a pronounceable word of the letters a to z. Each number below 2^42 gets a different word, and
// higher numbers get longer ones.
std::string madeUpWord(WordUse use, uint64_t number);

std::string capitalized(std::string word);

// A Vocabulary draws words with the frequencies of words in paper titles. The top ranks are real words, and
// an endless supply of made-up ones follows.
class Vocabulary {
 public:
  // The words stand between single spaces, the commonest first. The text must outlive this object.
  explicit Vocabulary(std::string_view commonWords);

  std::string draw(Random& random) const;

 private:
  std::vector<std::string_view> commonWords_;
  Zipf ranks_;
};

}  // namespace limno
