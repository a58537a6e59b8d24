#include "support/files.h"

#include <filesystem>

#include "base/random.h"
#include "suites/sql/query_files.h"
#include "suites/sql/query_folder.h"
#include "tables/sql/tokens.h"
#include "tables/staging/staging.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "tables/values/value_format.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SqlFiles : public testing::Test {
 protected:
  StagedTable stage(const std::string& file, std::string_view bytes,
                    const std::vector<std::string>& columns = {}) {
    TableSource source{"t", {folder.write(file, bytes)}};
    std::ranges::transform(columns, std::back_inserter(source.columns), parseColumn);
    return stageTable(source, {folder.path()}, warnings, {});
  }

  static std::string columnsOf(const StagedTable& table) { return columnList(table.columns); }

  TempFolder folder;
  Schema schema;
  std::vector<std::string> warnings;
};

TEST_F(SqlFiles, EachColumnGetsTheNarrowestTypeThatLosesNothing) {
  const StagedTable table = stage("t.csv",
                                  "id,Unit "
                                  "Price,zip,ok,day,at,none\n1,2,0114,TRUE,2026-01-31,2026-01-31,\n-2,2.50,7,"
                                  "false,,2026-02-01T09:47:00Z,\\N\n");
  EXPECT_EQ(
      columnsOf(table),
      R"("id" bigint, "unit_price" decimal(18,2), "zip" varchar, "ok" boolean, "day" date, "at" timestamp, "none" varchar)");
  EXPECT_EQ(readBytes(table.path),
            "id,unit_price,zip,ok,day,at,none\n1,2,\"0114\",true,2026-01-31,2026-01-31 "
            "00:00:00,\n-2,2.5,\"7\",false,,2026-02-01 09:47:00,\n");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("Unit Price → unit_price")));
}

TEST_F(SqlFiles, NumbersAndDatesThatStayTextAreWarnedOf) {
  EXPECT_EQ(stage("t.csv", "a;b;c;d\n1,5;31.01.2026;1;x\n  \n2.25;30.02.2026;none;7\n3;;2;y\n").rows, 3);
  EXPECT_THAT(warnings,
              ElementsAre(HasSubstr("t.a is text, because '1,5' (t.csv:2) has another decimal mark"),
                          HasSubstr("t.b is text, because '30.02.2026' (t.csv:4) is no date"),
                          HasSubstr("t.c is text, because 'none' (t.csv:4) is no number")));
}

TEST(SqlColumns, TakeOneSignAtMost) {
  const ValueFormat bigint{{ColumnType::Kind::Bigint}};
  std::string plain;
  EXPECT_TRUE(bigint.append("+5", plain));
  EXPECT_EQ(plain, "5");
  EXPECT_FALSE(bigint.append("+-5", plain));
}

TEST(SqlColumns, CountTimeFrom1970) {
  EXPECT_EQ(daysSince1970("1969-12-31"), -1);
  EXPECT_EQ(microsecondsSince1970("1970-01-02 00:00:00"), 86'400'000'000);
  EXPECT_EQ(microsecondsSince1970("1970-01-01 01:02:03.05"), 3'723'050'000);
}

TEST_F(SqlFiles, JsonGivesTheSameAsCsv) {
  const StagedTable csv = stage("t.csv", "a;b;c\r\n1;\"\";\r\n;\"x\";\"[1]\"\r\n");
  const std::string staged = readBytes(csv.path);
  for (const char* json : {R"([{"a": 1, "b": ""}, {"b": "x", "c": [1]}])",
                           "{\"a\": 1, \"b\": \"\"}\n{\"b\": \"x\", \"c\": [1], \"a\": null}\n"}) {
    const StagedTable table = stage("t.json", json);
    EXPECT_EQ(readBytes(table.path), staged);
    EXPECT_EQ(table.hash, csv.hash);
  }
}

TEST_F(SqlFiles, NoDigitIsLost) {
  const StagedTable table = stage(
      "t.json",
      R"({"x": {"y": 1}, "n": null, "id": 123456789012345678901, "tiny": 0.00001 , "long": 0.123456789012345678})",
      {"tiny decimal(20,5)"});
  EXPECT_THAT(readBytes(table.path),
              testing::EndsWith(",,\"123456789012345678901\",0.00001,0.123456789012345678\n"));
}

TEST_F(SqlFiles, ATableFormatsFolderIsRefused) {
  for (const char* file : {"a/t/_delta_log/0.json", "b/t/.hoodie/x", "c/metadata/v1.metadata.json"}) {
    folder.write(file, "");
    EXPECT_THAT(inputErrorOf([&] { findTables({folder.path(std::string(file, 1))}, {}, warnings, {}); }),
                HasSubstr("kept by a table format"))
        << file;
  }
}

TEST_F(SqlFiles, APointInANameNeedNotBeADialect) {
  for (const char* file : {"sales.by_month.sql", "a.sql", "a.spark-iceberg.sql"})
    folder.write(file, "SELECT 1");
  folder.write("gone.expected.csv", "n\n1");
  EXPECT_THAT(namesOf(readQueryFolders({{folder.path()}, {"spark"}}, schema, warnings)),
              ElementsAre("a", "sales.by_month"));
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("none of these engines and set-ups: spark"),
                                    HasSubstr("no query 'gone'")));
}

TEST_F(SqlFiles, DsdgenRowsEndWithABarAndAreLatin1) {
  const StagedTable table =
      stage("t.dat", "1|C\xD4TE \"D|-5.10|\n2|||\n", {"id integer", "name text", "price decimal(7,2)"});
  EXPECT_EQ(readBytes(table.path), "id,name,price\n1,\"CÔTE \"\"D\",-5.1\n2,,\n");
}

TEST_F(SqlFiles, FaultsAreNamedWithTheirLines) {
  EXPECT_THAT(inputErrorOf([&] { stage("t.csv", "a,b\n1,2\n3,4\n5\n"); }),
              HasSubstr("t.csv:4: this row has 1 fields"));
  EXPECT_THAT(inputErrorOf([&] { stage("t.csv", "a,b\n1,2.345\n", {"b decimal(3,2)"}); }),
              HasSubstr("t.csv:2: '2.345' in the column 'b' is no decimal(3,2)"));
  EXPECT_THAT(inputErrorOf([&] { stage("t.csv", "price,b\n1,2\n", {"prize int"}); }),
              HasSubstr("did you mean 'price'"));
  EXPECT_THAT(inputErrorOf([&] { stage("t.json", "{\"a\": 1}\n{\"a\": }"); }),
              HasSubstr("t.json:2: not valid JSON"));
  EXPECT_THAT(inputErrorOf([&] { stage("t.parquet", "PAR1 cut"); }), HasSubstr("no whole Parquet file"));
}

TEST_F(SqlFiles, AnyTextsComeBackAsTheyWere) {
  const std::vector<std::string> pieces{"a", " ", ",", "\"", "\n", "\r\n", "\\", "é", "'", ";", "0"};
  Random random(11);
  for (int round = 0; round < 50; ++round) {
    std::vector<std::string> written(1 + random.below(6));
    std::string csv = "n,text\n";
    for (std::string& text : written) {
      for (uint64_t count = random.below(6); count > 0; --count) text += pieces[random.below(pieces.size())];
      csv += "1," + quotedName(text) + "\n";
    }
    std::vector<std::string> read;
    readStagedRows(stage("t.csv", csv, {"text text"}), {}, [&](std::span<const Cell> cells) {
      read.emplace_back(cells[1].isEmpty() ? "NULL" : cells[1].text);
    });
    EXPECT_EQ(read, written);
  }
}

TEST_F(SqlFiles, EachFileAndFolderIsATable) {
  for (const char* file : {"d/Movie Tags.csv", "d/sales/year=2026/part.parquet", "d/README.txt",
                           "d/_tmp/x.csv", "d/q.expected.csv"})
    folder.write(file, "");
  EXPECT_THAT(namesOf(findTables({folder.path("d")}, {}, warnings, {})), ElementsAre("movie_tags", "sales"));
  EXPECT_THAT(inputErrorOf([&] { findTables({folder.path("d")}, {{"sale"}}, warnings, {}); }),
              HasSubstr("'sale' has no source"));
}

TEST_F(SqlFiles, DsdgenPartsBelongToTheirTableAlone) {
  for (const char* file : {"store_1_2.dat", "store_2_2.dat.gz", "store_sales_1_2.dat", "store/store.3.dat"})
    folder.write(file, "");
  EXPECT_THAT(dsdgenFilesOf("store", {folder.path()}),
              ElementsAre(folder.path("store_1_2.dat"), folder.path("store_2_2.dat.gz"),
                          folder.path("store/store.3.dat")));
  EXPECT_THAT(inputErrorOf([&] { dsdgenFilesOf("item", {folder.path()}); }),
              HasSubstr("has no file item.dat"));
}

TEST_F(SqlFiles, AQueryOutlivesAChangeOfItsNamesCase) {
  const std::string old = folder.write("Q1.sql", "SELECT 1");
  // Where the file system tells the names apart, a link makes them one file.
  if (!pathExists(folder.path("q1.sql"))) std::filesystem::create_symlink(old, folder.path("q1.sql"));
  const QueryFiles renamed{{"q1.sql", "SELECT 2"}};
  saveQueryFiles(folder.path(), {{"Q1.sql", "SELECT 1"}}, renamed);
  EXPECT_EQ(readQueryFiles(folder.path()), renamed);
}

TEST_F(SqlFiles, ALaterFolderReplacesAQueryWithItsOverrides) {
  for (const char* file : {"a/q10.sql", "a/q2.sql", "a/q2.trino.sql", "a/q10.trino.sql", "b/q2.sql"})
    folder.write(file, "SELECT " + quotedText(file));
  const std::vector<SqlQuery> queries =
      readQueryFolders({{folder.path("a"), folder.path("b")}, {"trino"}}, schema, warnings);
  ASSERT_THAT(namesOf(queries), ElementsAre("q2", "q10"));
  EXPECT_EQ(queries[0].textFor("trino")->sql, "SELECT 'b/q2.sql'");
  EXPECT_EQ(queries[1].textFor("trino")->file, "q10.trino.sql");
  EXPECT_THAT(namesOf(chosenQueries(queries, {"010"})), ElementsAre("q10"));
  EXPECT_THAT(inputErrorOf([&] { chosenQueries(queries, {"q3"}); }), HasSubstr("no query 'q3'"));
  EXPECT_THAT(namesInOrder(overlaid(readQueryFiles(folder.path("a")), readQueryFiles(folder.path("b")))),
              ElementsAre("q2.sql", "q10.sql", "q10.trino.sql"));
}

TEST(QueryFiles, AreNotSavedOverAnotherProgramsChange) {
  const TempFolder folder;
  folder.write("a.sql", "SELECT 1");
  const QueryFiles before = readQueryFiles(folder.path());
  folder.write("a.sql", "SELECT 2");
  for (const QueryFiles& after : {QueryFiles{{"a.sql", "SELECT 3"}}, QueryFiles()})
    EXPECT_THAT(inputErrorOf([&] { saveQueryFiles(folder.path(), before, after); }),
                HasSubstr("another program"));
  saveQueryFiles(folder.path(), before, {{"a.sql", "SELECT 1"}, {"b.sql", "SELECT 4"}});
  EXPECT_EQ(readQueryFiles(folder.path()), (QueryFiles{{"a.sql", "SELECT 2"}, {"b.sql", "SELECT 4"}}));
}

}  // namespace
}  // namespace limno
