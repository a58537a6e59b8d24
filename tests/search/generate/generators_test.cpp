#include "search/generate/generators.h"

#include <atomic>

#include "base/hash.h"
#include "search/generate/shapes.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct GeneratorCase {
  std::string name;
  std::string format;
  std::string pinnedHash;  // of scale 3,000 and seed 1
};

void PrintTo(const GeneratorCase& generator, std::ostream* out) {
  *out << generator.name;
}

std::vector<std::string> filesOf(const std::string& output) {
  if (!isFolder(output)) return {output};
  return {joinPath(output, "movies.csv"), joinPath(output, "ratings.csv"), joinPath(output, "tags.csv")};
}

std::string hashOfOutput(const std::string& output) {
  uint64_t hash = 0;
  for (const std::string& file : filesOf(output)) hash = hashBytes(readBytes(file), hash);
  return hashText(hash);
}

class EveryGenerator : public testing::TestWithParam<GeneratorCase> {
 protected:
  std::string generate(uint64_t scale, uint64_t seed = 1) const {
    return generateInto(folder_, GetParam().name, scale, seed);
  }
  void write(uint64_t scale, const std::string& path, const Job& job = {}) const {
    findGenerator(GetParam().name).write(scale, 1, path, job);
  }

  TempFolder folder_;
};

TEST_P(EveryGenerator, GivesTheSameBytesEveryTimeAndOnEveryPlatform) {
  EXPECT_EQ(hashOfOutput(generate(3000)), GetParam().pinnedHash);
  EXPECT_EQ(hashOfOutput(generate(3000)), GetParam().pinnedHash);
}

TEST_P(EveryGenerator, GivesOtherBytesForAnotherSeed) {
  EXPECT_NE(hashOfOutput(generate(100, 1)), hashOfOutput(generate(100, 2)));
}

TEST_P(EveryGenerator, StartsALargerScaleWithASmallerOne) {
  const std::vector<std::string> small = filesOf(generate(2000));
  const std::vector<std::string> large = filesOf(generate(5000));
  for (size_t i = 0; i < small.size(); ++i) {
    const std::string bytes = readBytes(small[i]);
    EXPECT_TRUE(readBytes(large[i]).starts_with(bytes.substr(0, bytes.rfind("</dblp>")))) << small[i];
  }
}

TEST_P(EveryGenerator, ImportsWithNoWarningAndAsManyRecordsAsTheScale) {
  for (const uint64_t scale : {1U, 5000U}) {
    const Imported imported = importPath(generate(scale));
    EXPECT_EQ(imported.format, GetParam().format);
    EXPECT_EQ(imported.records, scale);
    EXPECT_THAT(imported.warnings, IsEmpty());
    EXPECT_THAT(imported.notes, IsEmpty());
  }
}

TEST_P(EveryGenerator, GivesOneGraphForALimitWhateverTheScale) {
  const std::string large = generate(4000);
  for (const uint64_t limit : {1U, 700U, 2500U}) {
    EXPECT_EQ(fingerprint(importPath(large, limit).graph),
              fingerprint(importPath(generate(limit), limit).graph))
        << limit;
  }
}

TEST_P(EveryGenerator, LeavesNothingWhenCanceled) {
  std::atomic<bool> canceled = false;
  const Job job(canceled, [&](const Progress&) { canceled = true; });
  EXPECT_THROW(write(kLargestGeneratedScale, folder_.path("out"), job), Canceled);
  EXPECT_THAT(namesInFolder(folder_.path()), IsEmpty());
}

TEST_P(EveryGenerator, KeepsAnEarlierOutputWhenCanceled) {
  const std::string output = generate(10);
  const std::string before = hashOfOutput(output);
  const std::atomic<bool> canceled = true;
  EXPECT_THROW(write(20, output, Job(canceled)), Canceled);
  EXPECT_EQ(hashOfOutput(output), before);
}

TEST_P(EveryGenerator, RefusesAScaleOutOfRange) {
  for (const uint64_t scale : {uint64_t{0}, kLargestGeneratedScale + 1}) {
    EXPECT_THAT(inputErrorOf([&] { write(scale, folder_.path("out")); }), HasSubstr("scale must be from 1"));
  }
  EXPECT_THAT(namesInFolder(folder_.path()), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Generators, EveryGenerator,
                         testing::Values(GeneratorCase{"papers", "dblp", "3cb4e2b6c4dfe1c7"},
                                         GeneratorCase{"movies", "movielens", "19c88740c716c642"},
                                         GeneratorCase{"logs", "apache", "2e055f686025c188"}),
                         testing::PrintToStringParamName());

TEST(Generators, AreListedAndFoundByName) {
  EXPECT_THAT(namesOf(generators()), ElementsAre("papers", "movies", "logs"));
  EXPECT_EQ(findGenerator("logs").fileName, "access.log");
  EXPECT_EQ(inputErrorOf([] { findGenerator("paper"); }),
            "unknown generator 'paper'; did you mean 'papers'?");
}

TEST(Generators, RefuseANameThatPromisesCompression) {
  const TempFolder folder;
  for (const char* name : {"papers", "logs"}) {
    EXPECT_THAT(inputErrorOf([&] { findGenerator(name).write(1, 1, folder.path("out.gz"), {}); }),
                HasSubstr("plain text"));
  }
  EXPECT_THAT(namesInFolder(folder.path()), IsEmpty());
}

}  // namespace
}  // namespace limno
