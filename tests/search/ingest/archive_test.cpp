#include "base/random.h"
#include "support/importing.h"
#include "text/limits.h"

namespace limno {
namespace {

using testing::HasSubstr;

// Two members are too large to be kept from the listing, and one is packed once more.
Files lake() {
  Random random(1);
  Files files{{"lake/a.txt", ""},
              {"lake/b.txt", ""},
              {"lake/README", "not data"},
              {"lake/.hidden/c.txt", "not data"},
              {"lake/d.txt.gz", archived({{"d", "inner"}}, ".gz")}};
  for (const char* name : {"lake/a.txt", "lake/b.txt"}) {
    while (files[name].size() < 1'100'000)
      files[name] += fmt::format("{} {}\n\n", std::string(2000, '-'), random.next());
  }
  return files;
}

Imported importBytes(const std::string& bytes) {
  return importData({.paths = {TempFolder().write("file", bytes)}});
}

std::string repeated(const std::string& text, size_t times) {
  std::string all;
  for (size_t i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Archives, GiveTheSameGraphAsTheirFilesOrAnErrorIfCutOrChanged) {
  const Files files = lake();
  const TempFolder folder;
  for (const auto& [name, bytes] : files) folder.write(name, bytes);
  const std::vector<std::string> right = describeNodes(importData({.paths = {folder.path()}}).graph);
  for (const std::string ending : {".zip", ".tar", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"}) {
    std::string bytes = archived(files, ending);
    EXPECT_TRUE(describeNodes(importBytes(bytes).graph) == right) << ending;
    EXPECT_THAT(inputErrorOf([&] { importBytes(bytes.substr(0, bytes.size() * 2 / 3)); }),
                HasSubstr("truncated or damaged"))
        << ending;
    // These two have no checksum of their content here.
    if (ending == ".tar" || ending == ".tar.zst") continue;
    ++bytes[bytes.size() / 2];
    EXPECT_THAT(inputErrorOf([&] { importBytes(bytes); }), HasSubstr("truncated or damaged")) << ending;
  }
}

TEST(Archives, NameDamagedBzip2HoweverFarItsRubbishUnpacks) {
  const std::string whole = archived(lake(), ".tar.bz2");
  for (size_t step = 0; step < 30; ++step) {
    std::string bytes = whole;
    ++bytes[bytes.size() / 2 + step];
    EXPECT_THAT(inputErrorOf([&] { importBytes(bytes); }), HasSubstr("truncated or damaged")) << step;
  }
}

TEST(Archives, UnpackALoneFileAlsoWhenSeveralAreJoined) {
  for (const std::string ending : {".gz", ".bz2", ".xz", ".zst"}) {
    const std::string bytes = archived({{"a", "one\n\n"}}, ending);
    EXPECT_EQ(importFiles({{"notes.txt" + ending, bytes + archived({{"a", "two"}}, ending)}}).records, 2U)
        << ending;
    EXPECT_THAT(importError({{"a", bytes.substr(0, bytes.size() - 3)}}), HasSubstr("truncated or damaged"))
        << ending;
  }
}

TEST(Limits, RefuseWhatUnpacksBeyondReason) {
  EXPECT_THAT(inputErrorOf([] {
                importBytes(archived({{"a", repeated(std::string(1000, '-') + "\n\n", 50'000)}}, ".zst"));
              }),
              HasSubstr("unpacks to more than 1000 times its size"));
}

TEST(Limits, RefuseAnEndlessRecord) {
  const std::string endless(kLongestRecord + 5'000'000, 'a');
  for (const std::string start : {"", "[\"", "<dblp><book key='k'>"}) {
    EXPECT_THAT(inputErrorOf([&] { importBytes(start + endless); }),
                HasSubstr("file:1: a record is longer than 64 MB"))
        << start;
  }
}

TEST(Limits, RefuseDeepNesting) {
  EXPECT_EQ(
      importBytes(repeated("<a>", kDeepestNesting) + repeated("</a>", kDeepestNesting)).graph.nodeCount(),
      kDeepestNesting);
  for (const std::string& text :
       {"<?xml?>" + repeated("<a>", 5000), "<dblp>" + repeated("<r>", 5000),
        "<dblp><book>" + repeated("<i>", 5000) + "</book>", repeated("[", 5000), repeated("{\"a\":", 5000)}) {
    EXPECT_THAT(inputErrorOf([&] { importBytes(text); }),
                HasSubstr("file:1: is nested more than 1,000 levels deep"))
        << text.substr(0, 20);
  }
}

TEST(Limits, RefuseOneLargeEntityUsedOverAndOver) {
  const std::string subset = " [<!ENTITY e '" + std::string(60'000, 'x') + "'>]>";
  for (const std::string& text :
       {"<!DOCTYPE a" + subset + "<a>" + repeated("<b>&e;</b>", 1000) + "</a>",
        "<!DOCTYPE dblp" + subset + repeated("<book><title>&e;</title></book>", 1000)}) {
    EXPECT_THAT(inputErrorOf([&] { importBytes(text); }),
                HasSubstr("entities make the text more than ten times as long"));
  }
}

}  // namespace
}  // namespace limno
