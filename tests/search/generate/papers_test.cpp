#include <map>
#include <unordered_set>

#include "search/generate/authors.h"
#include "search/generate/shapes.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

TEST(GeneratedPapers, HaveDblpsAuthorsAPaperAndPapersAnAuthor) {
  const TempFolder folder;
  const Graph graph = importPath(generateInto(folder, "papers", 30'000)).graph;

  const Values teams = degreesOf(graph, "paper");
  EXPECT_NEAR(meanOf(teams), 2.84, 0.05);
  double size = 0;
  for (const double percent : {0.6, 18.4, 29.5, 25.0, 14.3, 6.5, 2.9, 1.2, 0.6}) {
    EXPECT_NEAR(100 * shareOf(teams, size++), percent, 0.8);
  }

  const Values careers = degreesOf(graph, "author");
  EXPECT_NEAR(shareOf(careers, 1), 0.513, 0.025);
  EXPECT_THAT(meanOf(careers), AllOf(Gt(4), Lt(5.1)));
  EXPECT_THAT(std::ranges::max(careers), AllOf(Gt(80), Lt(300)));
}

TEST(GeneratedPapers, HaveTitlesOfDblpsLength) {
  const TempFolder folder;
  Values lengths;
  for (const std::string& line : linesOfFile(generateInto(folder, "papers", 10'000))) {
    if (line.starts_with("<title>"))
      lengths.push_back(static_cast<double>(std::ranges::count(line, ' ') + 1));
  }
  EXPECT_NEAR(meanOf(lengths), 9.8, 0.15);
  EXPECT_NEAR(deviationOf(lengths), 3.85, 0.15);
}

TEST(GeneratedPapers, HoldWhatMakesDblpHardToReadAndWordsToSearchFor) {
  const TempFolder folder;
  const std::string path = generateInto(folder, "papers", 2000);
  const std::string text = readBytes(path);
  for (const char* part : {"<article ", "<inproceedings ", "&uuml;", " 0001</author>", "<i>", "<sub>"}) {
    EXPECT_NE(text.find(part), std::string::npos) << part;
  }
  const Graph graph = importPath(path).graph;
  for (const char* word : {"graph", "keyword", "search", "data", "lake", "query", "index", "muller"}) {
    EXPECT_TRUE(graph.findKeyword(word)) << word;
  }
}

TEST(Labs, BringCoauthorsTogetherAgain) {
  Labs labs(1);
  std::map<std::pair<uint64_t, uint64_t>, int> papersByPair;
  Values meetings;
  for (int paper = 0; paper < 10'000; ++paper) {
    const std::vector<uint64_t>& team = labs.nextTeam().authors;
    for (size_t i = 0; i < team.size(); ++i) {
      for (size_t j = 0; j < i; ++j) {
        ASSERT_NE(team[i], team[j]);
        meetings.push_back(++papersByPair[std::minmax(team[i], team[j])]);
      }
    }
  }
  EXPECT_LT(shareOf(meetings, 1), 0.85) << "too few pairs meet again";
}

TEST(Labs, MatchDblpAtItsOwnSize) {
  Labs labs(1);
  Values careers;
  for (int paper = 0; paper < 2'870'000; ++paper) {
    for (const uint64_t author : labs.nextTeam().authors) {
      if (author == careers.size()) careers.push_back(0);
      ++careers[author];
    }
  }
  EXPECT_NEAR(meanOf(careers), 5.03, 0.15);
  EXPECT_NEAR(shareOf(careers, 1), 0.513, 0.01);
  EXPECT_NEAR(std::ranges::max(careers), 1062, 350);
}

TEST(AuthorNames, AreAllDifferent) {
  const AuthorNames names(1);
  std::unordered_set<std::string> seen;
  for (uint64_t author = 0; author < 150'000; ++author) {
    std::string name;
    names.append(name, author);
    ASSERT_TRUE(seen.insert(name).second) << name;
  }
}

}  // namespace
}  // namespace limno
