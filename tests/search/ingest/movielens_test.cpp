#include "support/importing.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Files kClean{{"movies.csv",
                    "movieId,title,genres\n1,\"Box, The (1990)\",Drama|Sci-Fi\n2,Plain ,(no genres "
                    "listed)\n3,Café (2001) ,War\n"},
                   {"ratings.csv", "userId,movieId,rating,timestamp\n7,2,4.0,1\n7,1,3.5,1\n8,9,1.0,1\n"},
                   {"tags.csv", "userId,movieId,tag,timestamp\n7,1,funny,1\n7,1,Funny!,2\n5,3,dark,3\n"}};

const std::vector<std::string> kGraph{"movie 'Box, The (1990)' 1990 box drama fi funny funny sci the -> 3",
                                      "movie 'Plain' plain -> 3",
                                      "movie 'Café (2001)' 2001 cafe dark war -> 6",
                                      "user 'user 7' box plain the -> 0 1",
                                      "user 'user 8'  -> 5",
                                      "movie 'movie 9'  -> 4",
                                      "user 'user 5' cafe -> 2"};

TEST(MovieLens, LinksUsersToWhatTheyRatedOrTagged) {
  const Imported imported = importFiles(kClean);
  EXPECT_EQ(describeNodes(imported.graph), kGraph);
  EXPECT_EQ(imported.format, "movielens");
  EXPECT_EQ(imported.radius, 1);
  EXPECT_EQ(imported.records, 3U);
}

TEST(MovieLens, GoesByHeadersNotByNamesOrOrder) {
  EXPECT_EQ(nodesOf({{"z.txt",
                      "My films\r\n\r\nGenres;Movie ID;extra;TITLE\r\nDrama|Sci-Fi;1;x;Box, The "
                      "(1990)\r\n;2;x;Plain\r\n;;;\r\nWar;3;x;Caf\xE9 (2001)"},
                     {"rating.csv",
                      "\xEF\xBB\xBF\"movieId\",\"userId\",\"rating\",\"timestamp\"\n2,7,4,2005-04-02 "
                      "23:53:47\n1.0,7,3,x\n9,8,1,x\n"},
                     {"a.tsv", "userId\tmovieId\ttag\n7\t1\tfunny\n7\t1\t\"Funny\n!\"\n5\t3\tdark\n"}}),
            kGraph);
}

TEST(MovieLens, ReadsTheOldDatFiles) {
  EXPECT_THAT(nodesOf({{"movies.dat", "1::Caf\xE9 (1990)::Drama\n3::\"Big\" Show: II (1998)::Musical\n"},
                       {"ratings.dat", "7::3::5::978300760\n"},
                       {"tags.dat", "7::1::\"fun::1215184630\n"},
                       {"users.dat", "99::F::1::10::48067\n"}}),
              ElementsAre("movie 'Café (1990)' 1990 cafe drama fun -> 2",
                          "movie '\"Big\" Show: II (1998)' 1998 big ii musical show -> 2",
                          "user 'user 7' big cafe ii show -> 0 1"));
}

TEST(MovieLens, ReadsUItemWithUData) {
  const std::string ratings = "7\t1\t3\t881250949\n";
  const Imported imported = importFiles(
      {{"u.item", "1|Toys (1995)|01-Jan-1995||http://example.org/t|0|0|0|1|1|0|0|0|0|0|0|0|0|0|0|0|0|0|1\n"},
       {"u.data", ratings},
       {"u1.base", ratings},
       {"u.genre", "unknown|0\nAction|1\n"},
       {"u.user", "1|24|M|technician|85711\n"}});
  EXPECT_THAT(describeNodes(imported.graph),
              ElementsAre("movie 'Toys (1995)' 1995 animation children s toys western -> 1",
                          "user 'user 7' toys -> 0"));
  EXPECT_EQ(imported.records, 1U);
}

TEST(MovieLens, NamesTheColumnsThatItLeavesOut) {
  EXPECT_THAT(importFiles({{"m.csv", "movie_id,title,director,year\n1,Alien,Scott,1979\n"}}).notes,
              ElementsAre(HasSubstr("the columns director, year; --format table keeps them")));
}

TEST(MovieLens, SkipsAndListsTheRestOfADownload) {
  Files files = kClean;
  files.insert({{"README.txt", "About"},
                {".hidden", "x"},
                {"links.csv", "movieId,imdbId,tmdbId\n44,1,2\n"},
                {"genome-scores.csv", "movieId,tagId,relevance\n45,1,0.5\n"}});
  const Imported imported = importFiles(files);
  EXPECT_EQ(describeNodes(imported.graph), kGraph);
  EXPECT_THAT(imported.notes, testing::Contains(testing::StartsWith("skipped ")).Times(4));
}

TEST(MovieLens, LimitKeepsTheRatedAndTheTagsAmongThem) {
  EXPECT_THAT(nodesOf(kClean, {.limit = 1}),
              ElementsAre("movie 'Plain' plain -> 1", "user 'user 7' plain -> 0"));
  EXPECT_THAT(nodesOf(kClean, {.limit = 2}),
              ElementsAre(HasSubstr("funny funny"), HasSubstr("Plain"), HasSubstr("user 7")));
}

TEST(MovieLens, NamesEveryRowThatItCannotRead) {
  const Imported imported = importFiles(
      {{"movies.csv", "movieId,title,genres\n1,\"A\nB\",x\n1,Again,x\nx,C,x\n2\n3,Box, The,x\ny,D,x\n"}});
  EXPECT_THAT(warningsOf(imported),
              ElementsAre("movies.csv:4: a movie whose id came before was skipped",
                          "movies.csv:5: a row whose id is not a whole number was skipped (the first of 2)",
                          "movies.csv:6: a row with too few fields was skipped",
                          "movies.csv:7: a row with more fields than the header was skipped"));
  EXPECT_EQ(imported.graph.nodeCount(), 1U);
}

}  // namespace
}  // namespace limno
