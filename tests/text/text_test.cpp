#include "base/random.h"
#include "support/files.h"
#include "text/delimited.h"
#include "text/encoding.h"
#include "text/keywords.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using RowList = std::vector<std::vector<std::string>>;

std::string cut(std::string_view text) {
  return joined(cutKeywords(text), " ");
}

RowList rowsOf(std::string_view text) {
  RowList rows;
  for (RowReader reader(text, {}); reader.next();)
    rows.emplace_back(reader.fields().begin(), reader.fields().end());
  return rows;
}

TEST(Keywords, FollowTheRule) {
  EXPECT_EQ(cut("Müller's Sci-Fi"), "muller s sci fi");
  EXPECT_EQ(cut("Mu\u0308ller"), "muller");
  EXPECT_EQ(cut("Straße İstanbul ΟΔΌΣ"), "strasse istanbul οδοσ");
  EXPECT_EQ(cut("ﬁx² ½ Ⅻ"), "fix2 1 2 xii");
  EXPECT_EQ(cut("a数据湖b カナ"), "a 数 据 湖 b カナ");
  EXPECT_EQ(cut("snake_case 3.14 ᾳ"), "snake case 3 14 α");
  EXPECT_EQ(cut(" -- 😀 "), "");
}

// An exported graph imports as the same one only if this holds.
TEST(Keywords, AreUnchangedByCuttingAgain) {
  std::string everything;
  for (char32_t character = 1; character < 0x32000; ++character) appendUtf8(character, everything);
  const std::vector<std::string> once = cutKeywords(everything);
  EXPECT_TRUE(cutKeywords(joined(once, " ")) == once);
}

TEST(Encoding, KeepsUtf8AndReadsTheRestAsWindows1252) {
  std::string text = "Caf\xE9 café \x80 \x8A";
  repairUtf8(text);
  EXPECT_EQ(text, "Café café € Š");
}

TEST(TextFile, ReadsEveryWayOfSavingAlike) {
  const TempFolder folder;
  for (const std::string& bytes : {"aé\nb\n"s,
                                   "\xEF\xBB\xBF"
                                   "aé\nb\n"s,
                                   "a\xE9\nb\n"s, "aé\rb\r"s,
                                   "\xFF\xFE"
                                   "a\0\xE9\0\n\0b\0\n\0"s,
                                   "\xFE\xFF\0a\0\xE9\0\n\0b\0\n"s, "a\0\xE9\0\n\0b\0\n\0"s}) {
    EXPECT_EQ(readTextFile(folder.write("plain", bytes)), "aé\nb\n");
    EXPECT_EQ(readTextFile(folder.writeGzip("packed", bytes)), "aé\nb\n");
  }
  EXPECT_EQ(readTextFile(folder.write("pair", "\xFF\xFE\x3D\xD8\x00\xDE"s)), "😀");
}

TEST(TextFile, ReadsLongUtf16WholeAndNoticesItsCutEnd) {
  const TempFolder folder;
  std::string bytes = "\xFF\xFE";
  std::string text;
  for (int line = 0; line < 40'000; ++line) {
    bytes += "\xE9\0\x3D\xD8\x00\xDE\n\0"s;
    text += "é😀\n";
  }
  EXPECT_TRUE(readTextFile(folder.write("long", bytes)) == text);
  EXPECT_THAT(inputErrorOf([&] { readTextFile(folder.write("cut", bytes + "a")); }),
              HasSubstr("ends in the middle of a UTF-16 character"));
  EXPECT_THAT(inputErrorOf([&] {
                readTextFile(folder.write(
                    "binary", "PAR1,\0\x15\x04(\0\x15\x06\x01\x02\x03\x04\x05\x06\x07\x08\x11\x12\x13\x14"s));
              }),
              HasSubstr("is a binary file"));
}

TEST(TextFile, NoticesADamagedGzipFile) {
  const TempFolder folder;
  std::string packed = readBytes(folder.writeGzip("file", std::string(5000, 'a')));
  EXPECT_THAT(inputErrorOf([&] { readTextFile(folder.write("cut", packed.substr(0, packed.size() - 3))); }),
              HasSubstr("ends too early"));
  ++packed[packed.size() - 6];  // in the checksum
  EXPECT_THAT(inputErrorOf([&] { readTextFile(folder.write("flipped", packed)); }),
              HasSubstr("incorrect data check"));
}

TEST(Delimited, ReadsQuotesAsPeopleMeanThem) {
  EXPECT_EQ(rowsOf("1,\"Box, The\",x\r\n\n,,\n2, \"a \"\"b\"\"\nc\" ,"),
            (RowList{{"1", "Box, The", "x"}, {"2", "a \"b\"\nc", ""}}));
  EXPECT_EQ(rowsOf("1,\"Big\" Show,5\" disk\n"), (RowList{{"1", "\"Big\" Show", "5\" disk"}}));
  EXPECT_EQ(rowsOf("1,\"open\n2,\"b, c\"\n"), (RowList{{"1", "\"open"}, {"2", "b, c"}}));
}

TEST(Delimited, GivesTheSameRowsWhereverTheTextIsCut) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    while (text.size() < 24) text += "\"\",\na "[random.below(6)];
    const size_t whole = wholeRowBytes(std::string_view(text).substr(0, random.below(text.size())), {});
    RowList rows = rowsOf(text.substr(0, whole));
    for (const auto& row : rowsOf(text.substr(whole))) rows.push_back(row);
    ASSERT_EQ(rows, rowsOf(text)) << text;
  }
}

TEST(Delimited, WritesTextThatIsNeverAFormula) {
  EXPECT_EQ(csvField("plain"), "plain");
  EXPECT_EQ(csvField("a,\"b\""), "\"a,\"\"b\"\"\"");
  EXPECT_EQ(csvField("=1+1"), "'=1+1");
  EXPECT_EQ(csvField("\t@SUM(1;2)"), "\"'\t@SUM(1;2)\"");
}

TEST(Strings, AreTakenApart) {
  EXPECT_THAT(splitAt("a,,b,", ','), ElementsAre("a", "", "b", ""));
  EXPECT_THAT(splitAt("", ','), ElementsAre(""));
  EXPECT_EQ(withoutEndOfShape("Up (2009)", "(9999)"), "Up ");
  EXPECT_EQ(withoutEndOfShape("(20", "(9999)"), "(20");
  EXPECT_EQ(countLineEnds(std::string(1000, '\n') + "a"), 1000U);
  EXPECT_EQ(parseInteger<int>("-ff", 16), -255);
  EXPECT_FALSE(parseInteger<int>("1 "));
}

TEST(Strings, MakeTextSafeToShow) {
  EXPECT_EQ(singleLine(" a\n\t b\x1B[0m\u009Bc "), "a b [0m c");
  EXPECT_EQ(shortened("aéb", 2), "a…");
  EXPECT_EQ(withSuggestion("no", "dlbp", {"apache", "dblp"}), "no; did you mean 'dblp'?");
  EXPECT_EQ(withSuggestion("no", "parquet", {"apache", "dblp"}), "no; known are: apache, dblp");
  EXPECT_THAT((std::vector{displayWidth("é"), displayWidth("数据")}), ElementsAre(1, 4));
}

TEST(Keywords, AreTheSameWhereverABlockOfTextEnds) {
  const std::vector<std::pair<std::string, std::string>> letters{
      {"a", "a"}, {"Z", "z"}, {"0", "0"}, {"9", "9"}, {"É", "e"}};
  const std::string separators("@[`{/:\x10\x19 \0", 10);
  KeywordList list;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    std::string text;
    std::vector<std::string> right(1);
    for (uint64_t length = random.below(200); length > 0; --length) {
      if (random.below(2 + seed % 30) == 0) {
        text += separators[random.below(separators.size())];
        right.emplace_back();
      } else {
        const auto& [written, folded] = letters[random.below(letters.size() - seed % 2)];
        text += written;
        right.back() += folded;
      }
    }
    std::erase(right, "");
    const auto [begin, end] = list.cut(text);
    ASSERT_EQ(end - begin, right.size()) << "seed " << seed;
    for (size_t i = 0; i < right.size(); ++i) {
      ASSERT_EQ(list[begin + i], right[i]) << "seed " << seed;
      ASSERT_TRUE(list.key(begin + i) == TextKey(right[i])) << right[i];
    }
  }
}

}  // namespace
}  // namespace limno
