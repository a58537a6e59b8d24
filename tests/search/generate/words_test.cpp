#include "search/generate/words.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <unordered_map>
#include <unordered_set>

#include "search/generate/word_lists.h"

namespace limno {
namespace {

TEST(MadeUpWords, AreAllDifferentAcrossUsesAndLengths) {
  std::unordered_set<std::string> words;
  for (uint64_t number = 0; number < 50'000; ++number) {
    for (const WordUse use : {WordUse::Text, WordUse::Person, WordUse::Place})
      words.insert(madeUpWord(use, number));
  }
  EXPECT_EQ(words.size(), 150'000U);
}

TEST(Vocabulary, GrowsAndFallsOffAsDblpsTitlesDo) {
  constexpr int kWords = 1'000'000;
  const Vocabulary vocabulary(kComputingWords);
  Random random(1);
  std::unordered_map<std::string, double> counts;
  for (int i = 0; i < kWords; ++i) ++counts[vocabulary.draw(random)];
  EXPECT_NEAR(static_cast<double>(counts.size()) / (11.9 * std::pow(kWords, 0.6)), 1, 0.1);

  std::vector<double> byRank;
  byRank.reserve(counts.size());
  for (const auto& [word, count] : counts) byRank.push_back(count);
  std::ranges::sort(byRank, std::greater());
  EXPECT_EQ(counts["of"], byRank.front());
  EXPECT_NEAR(std::log10(byRank[0] / byRank[999]) / 3, 0.88, 0.02);
  EXPECT_NEAR(std::log10(byRank[999] / byRank[9999]), 1.47, 0.1);
}

}  // namespace
}  // namespace limno
