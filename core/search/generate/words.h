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

// Each use has words of its own.
enum class WordUse : uint8_t { Text, Person, Place };

// A pronounceable word in a to z, another for each number below 2^42. Later ones are longer.
std::string madeUpWord(WordUse use, uint64_t number);

std::string capitalized(std::string word);

// Words as frequent as those of paper titles: real ones at the top ranks, then made-up ones without end.
class Vocabulary {
 public:
  // Between single spaces, the commonest first. The text must outlive this object.
  explicit Vocabulary(std::string_view commonWords);

  std::string draw(Random& random) const;

 private:
  std::vector<std::string_view> commonWords_;
  Zipf ranks_;
};

}  // namespace limno
