#include <algorithm>
#include <numeric>

#include "base/parallel.h"
#include "base/random.h"
#include "search/graph/label_store.h"
#include "search/graph/row_building.h"
#include "support/files.h"
#include "text/interner.h"
#include "text/keywords.h"
#include "text/strings.h"

namespace limno {
namespace {

TEST(Buffer, KeepsItsItemsAsItGrowsPastEachKindOfBlock) {
  Buffer<uint64_t> buffer(3);
  EXPECT_THAT(std::vector(buffer.begin(), buffer.end()), testing::ElementsAre(0, 0, 0));
  constexpr uint64_t kCount = 1'500'000;
  for (uint64_t i = 3; i < kCount; ++i) buffer.add(i);
  EXPECT_EQ(std::accumulate(buffer.begin(), buffer.end(), uint64_t{3}), kCount * (kCount - 1) / 2);
  EXPECT_EQ(std::ranges::count(Buffer<uint32_t>(kCount), 0U), kCount);
}

TEST(LabelStore, GivesTheSameLabelsFromAFile) {
  for (const size_t mostInMemory : {0, 25, 1000}) {
    LabelStore store(mostInMemory);
    for (size_t i = 0; i < 20; ++i) store.add(std::string(i, static_cast<char>('a' + i)));
    const Rows<char> labels = store.finish();
    labels.values.release(labels.values.bytes().substr(5));
    for (size_t i = 0; i < 20; ++i) EXPECT_EQ(textAt(labels, i), std::string(i, static_cast<char>('a' + i)));
  }
}

TEST(RowBuilding, SortsRowsOfAnyLength) {
  Random random(1);
  for (size_t size = 0; size < 300; ++size) {
    std::vector<uint32_t> row(size / 4);
    for (uint32_t& value : row) value = random.below(size % 2 == 0 ? 5 : uint64_t{1} << 31U);
    std::vector<uint32_t> right = row;
    std::ranges::sort(right);
    sortRow(row);
    ASSERT_EQ(row, right);
  }
}

TEST(RowBuilding, InvertsAlikeWithAnyThreads) {
  Random random(1);
  OpenRows open{Buffer<uint64_t>(1)};
  std::vector<std::vector<uint32_t>> right(50);
  for (uint32_t row = 0; row < 60'000; ++row) {
    for (uint64_t count = random.below(9); count > 0; --count) {
      open.values.add(random.below(right.size()));
      right[open.values.back()].push_back(row);
    }
    open.offsets.add(open.values.size());
  }
  const Rows<uint32_t> rows = open.close();
  for (const int threads : {1, 3}) {
    runWithThreads(threads, [&] {
      const Rows<uint32_t> inverse = invert(rows, right.size(), {});
      for (size_t value = 0; value < right.size(); ++value)
        EXPECT_TRUE(std::ranges::equal(inverse[value], right[value]));
    });
  }
}

TEST(Interner, TellsApartTextsThatDifferInOneByteOrInLength) {
  Interner interner;
  for (const bool first : {true, false}) {
    for (size_t size = 0; size < 20; ++size) {
      for (size_t place = 0; place <= size; ++place) {
        std::string text(size, '\0');
        if (place < size) text[place] = '\xE9';
        const auto [id, isNew] = interner.intern(text);
        ASSERT_EQ(isNew, first) << size << " " << place;
        ASSERT_EQ(interner[id], text);
      }
    }
  }
}

TEST(KeywordList, CutsAlikeAcrossItsPieces) {
  for (size_t gap = 245; gap < 262; ++gap)
    EXPECT_THAT(cutKeywords(std::string(gap, ' ') + "Ab1 çde f"), testing::ElementsAre("ab1", "cde", "f"));
  EXPECT_THAT(cutKeywords(std::string(600, 'X')), testing::ElementsAre(std::string(600, 'x')));
}

TEST(PlainLine, IsOneThatNeedsNoChange) {
  for (const char* text : {"", "a", "a b", "Zoë"}) EXPECT_TRUE(isPlainLine(text)) << text;
  for (const char* text : {" a", "a ", "a  b", "a\tb", "\x7F", "a\u00A0b"})
    EXPECT_FALSE(isPlainLine(text)) << text;
}

}  // namespace
}  // namespace limno
