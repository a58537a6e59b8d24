#include <array>

#include "capabilities/sql_engine.h"
#include "drivers/real/servers.h"
#include "harness/driver.h"
#include "search/ingest/import.h"
#include "support/sql_runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;

class RealKits : public SqlRunTest {
 protected:
  void writeParquet(const std::string& file, const std::string& sql) {
    makeFolders(parentFolder(folder.path(file)));
    makeFolders(folder.path("writer"));
    startEngine<SqlEngine>(runnableSetup(readySetup("duckdb")), folder.path("writer"), {})
        ->query(fmt::format("COPY ({}) TO '{}' (FORMAT parquet)", sql, folder.path(file)), {});
  }

  void writeQuery(const std::string& name, const std::string& sql, const std::string& expected) {
    folder.write("kit/" + name + ".sql", sql);
    folder.write("kit/" + name + ".expected.csv", expected);
  }

  RecordedRun runKit(const std::vector<std::string>& engines, const std::string& keys = {}) {
    RecordedRun result =
        run(fmt::format("suite = 'sql'\nsource = 'kit'\nqueries.folder = 'kit'\nwarmups = 0\nrepetitions = "
                        "1\nengines = ['{}']\n{}",
                        joined(engines, "', '"), keys));
    for (const std::string& engine : engines) {
      EXPECT_THAT(checksOf(result, engine),
                  AllOf(Each(testing::AnyOf("load ok row counts", testing::EndsWith(" ok expected result"))),
                        testing::SizeIs(testing::Gt(1))))
          << engine << ": " << detailsOf(result);
    }
    return result;
  }
};

TEST_F(RealKits, ParquetFilesThatGrewLoadWholeIntoEachEngine) {
  writeParquet("kit/sales/year=2024/000000_0", R"(SELECT 1 AS "Unit Price", NULL::date AS day)");
  writeParquet(
      "kit/sales/year=2025/b.parquet",
      R"(SELECT 2.75::double AS "Unit Price", DATE '2025-01-31' AS day, '' AS note, 'inf'::float AS odd, 'ab'::blob AS bytes, [1] AS list)");
  writeQuery("a", R"(SELECT year, "Unit Price", day, note, odd > 1, bytes, list FROM sales)",
             "a,b,c,d,e,f,g\n2024,1,,,,,\n2025,2.75,2025-01-31,\"\",1,6162,[1]\n");
  const RecordedRun result = runKit({"duckdb", "postgres", "sqlite"});
  EXPECT_THAT(
      result.record.warnings,
      Contains(HasSubstr("sales.unit_price is read as DOUBLE; its files have it as INTEGER, DOUBLE")));
  EXPECT_THAT(check("suite = 'sql'\nsource = 'kit'\nqueries.folder = 'kit'\ntable = {name = 'sales', columns "
                    "= 'unit_price integer'}"),
              HasSubstr("2.75 in the column 'unit_price' is no integer"));
}

TEST_F(RealKits, ImportTakesParquet) {
  writeParquet("shop/item.parquet", "SELECT range AS id, 'pen, \"red\"' AS name FROM range(3)");
  writeParquet("shop/sale", "SELECT range AS id, range % 3 AS item_id FROM range(5)");
  const Imported imported = importData({{folder.path("shop")}});
  EXPECT_EQ(imported.graph.nodeCount(), 8);
  ASSERT_EQ(imported.links.size(), 1);
  EXPECT_EQ(imported.links[0].references, 5);
}

TEST_F(RealKits, NamesViewsAndSettingsWorkOnEveryEngineAndLeakNowhere) {
  folder.write("kit/顧客.csv", "UserID,Änderung,seen,odd\n1,2,2024-01-01 12:00:00,inf\n0,0,,0.5\n");
  writeQuery(
      "a",
      R"(USE shop; CREATE VIEW v AS SELECT "UserID" + Änderung AS n FROM 顧客 WHERE odd > 1; SELECT n FROM v; DROP VIEW v;)",
      "n\n3\n");
  writeQuery("b", "SELECT 1", "n\n1\n");
  writeQuery("c", "SELECT 0", "n\n0\n");
  const std::vector<std::array<const char*, 3>> settings{
      {"duckdb", "SET threads = 7; SET memory_limit = '77MB'; SET TimeZone = 'Asia/Tokyo'",
       "current_setting('threads') = 7 OR current_setting('TimeZone') <> 'UTC' OR "
       "current_setting('memory_limit') LIKE '73%'"},
      {"postgres", "SET enable_seqscan = off", "current_setting('enable_seqscan') = 'off'"},
      {"spark", "SET TIME ZONE 'Asia/Tokyo'", "current_timezone() = 'Asia/Tokyo'"}};
  for (const auto& [engine, statement, isInForce] : settings) {
    const std::string query = fmt::format("SELECT CASE WHEN {} THEN 1 ELSE 0 END", isInForce);
    folder.write(fmt::format("kit/b.{}.sql", engine), fmt::format("{};\n{}", statement, query));
    folder.write(fmt::format("kit/c.{}.sql", engine), query);
  }
  folder.write("kit/b.trino.sql", "SET SESSION join_distribution_type = 'BROADCAST'; SELECT 1");
  std::vector<std::string> engines{"duckdb", "postgres", "spark-delta"};
  engines.emplace_back("trino");
  runKit(engines, "timeout = 200");
}

TEST_F(RealKits, AnErrorOnATypeSaysWhyTheColumnIsText) {
  folder.write("data/t.csv", "id,amount\n1,10\n2,about 3\n");
  folder.write("q/a.sql", "SELECT sum(amount) FROM t");
  EXPECT_THAT(detailsOf(run(shopPlan + "engines = 'duckdb'")),
              HasSubstr("t.amount is text, because 'about 3' (t.csv:3) is no number"));
}

TEST_F(RealKits, MysqlsDoubleQuotesStayLiterals) {
  folder.write("kit/t.csv", "id,Name,kind\n1,a,Name\n2,b,b\n");
  writeQuery("a", R"(SELECT id FROM t WHERE kind = "Name" AND `Name` = 'a')", "n\n1\n");
  runKit({"duckdb", "sqlite"}, "dialect = 'mysql'");
}

TEST_F(RealKits, QueriesAreTranslatedUnlessAnEngineHasItsOwn) {
  folder.write("kit/t.csv", "Name,day\nAda,2024-01-31\nbob,2024-02-01\n");
  writeQuery("a", R"(SELECT count(*)::int, 7 / 2, string_agg("Name", ',') FROM t WHERE "Name" ILIKE 'a%')",
             "a,b,c\n1,3,Ada\n");
  writeQuery("b", "SELECT 1::int", "n\n1\n");
  folder.write("kit/b.sqlite.sql", "SELECT 3 - 2");
  const Properties saved =
      runKit({"duckdb", "postgres", "sqlite"}, "dialect = 'postgres'").record.environment;
  EXPECT_THAT(saved.at("translation of a for sqlite"), HasSubstr("GROUP_CONCAT"));
  EXPECT_TRUE(saved.contains("translation of b for duckdb"));
  EXPECT_FALSE(saved.contains("translation of b for sqlite") ||
               saved.contains("translation of a for postgres"));
}

}  // namespace
}  // namespace limno
