#include "drivers/real/servers.h"
#include "harness/plan/plan_file.h"
#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "suites/sql/tuning/tuner.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class RealLayouts : public SqlRunTest {
 protected:
  RealLayouts() {
    const std::array regions{"NULL", "\"\"", "a/b='c'", "007", ""};
    std::string rows = "id,day,region,shop\n";
    for (size_t id = 0; id < 24'000; ++id)
      rows += fmt::format("{},{},{},{}\n", id,
                          id == 7 ? "" : fmt::format("2026-{:02}-{:02}", id % 12 + 1, id % 28 + 1),
                          regions.at(id % 5), id % 200);
    folder.write("visits/visit.csv", rows);
    folder.write("asks/week.sql", "SELECT count(*), sum(id) FROM visit WHERE day BETWEEN :first AND :last");
    folder.write("asks/regions.sql", "SELECT region, count(day), count(*) FROM visit GROUP BY region");
    folder.write("asks/one.sql", "SELECT * FROM visit WHERE id = 7");
  }

  static const Profile& profileIn(const Analysis& run, const std::string& setup, const std::string& query) {
    const Profile* profile = profileOf(run, setup, 1, query);
    if (profile == nullptr) throw std::runtime_error("There is no profile of " + query + " on " + setup);
    return *profile;
  }

  const std::string visitPlan =
      "suite = 'sql'\nsource = 'visits'\nwarmups = 0\ntable = {name = 'visit', key = 'id', null = ['none']}\n"
      "queries = {folder = 'asks', parameters = {first = 2026-03-01, last = 2026-03-07}}\n";
};

TEST_F(RealLayouts, PostgresAndDuckdbKeepEveryRowInEach) {
  const RecordedRun result = run(visitPlan + R"(repetitions = 4
engines = 'sqlite'
setup = [{name = 'months', engine = 'postgres', layout.visit = {partition_by = 'month(day)', sort_by = 'day', indexes = 'shop'}},
         {name = 'regions', engine = 'postgres', layout.visit.partition_by = 'region', price.per_tb_scanned = 1e12},
         {name = 'hashed', engine = 'postgres', layout.visit.buckets = 3, prepare = 'CREATE MATERIALIZED VIEW copy AS TABLE visit'},
         {name = 'folders', engine = 'duckdb', layout.visit = {partition_by = ['region', 'month(day)'], compression = 'zstd'}},
         {name = 'files', engine = 'duckdb', layout.visit = {sort_by = 'day', file_size = '10 kB'}, prepare = 'CREATE TABLE copy AS FROM visit'},
         {name = 'native', engine = 'duckdb', format = 'native', layout.visit = {indexes = 'id', sort_by = 'day'}}])");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(result.record.warnings, ElementsAre());
  const Analysis analysis = analyze(result);
  EXPECT_EQ(sumOf(profileIn(analysis, "months", "week"), &Operator::rowsRead), 2000);
  EXPECT_THAT(profileIn(analysis, "native", "one").raw, HasSubstr("Index Scan"));
  EXPECT_EQ(profileIn(analysis, "folders", "one").operators.back().table, "visit");
  for (const SummaryRow& row : analysis.summary) {
    if (row.key.metric == "size") {
      EXPECT_GT(row.median.value, 10'000) << row.key.setup << " " << row.key.group;
    } else if (row.key.metric == "cost" && row.key.group == "week") {
      EXPECT_EQ(row.median.value, sumOf(profileIn(analysis, "regions", "week"), &Operator::bytesRead));
    }
  }
  EXPECT_THAT(rowsOf(result),
              testing::IsSupersetOf({"1 query week cost 4 ok", "1 load prepare SQL size 4 ok"}));
  EXPECT_THAT(check(visitPlan + "setup = {engine = 'postgres', layout.visit.partition_by = 'hour(day)'}"),
              HasSubstr("visit.day has no hour, as it is date"));
}

TEST_F(RealLayouts, EightClientsRunOnThreeEngines) {
  folder.write("asks/all.sql", "SELECT * FROM visit");
  const RecordedRun result = run(
      visitPlan +
      "repetitions = 1\nclients = 8\nrates = 20\nduration = 0.1\nengines = ['sqlite', 'postgres', 'duckdb']\n"
      "setup = {name = 'native', engine = 'duckdb', format = 'native'}");
  EXPECT_THAT(result.record.warnings, ElementsAre());
  EXPECT_THAT(rowsOf(result), Contains(testing::EndsWith(" throughput 1 ok")).Times(8)) << detailsOf(result);
}

TEST_F(RealLayouts, TuneWidensAnIndexForACorrelatedSubqueryOfTpch) {
  const Plan plan = parsePlan(
      "suite = 'sql'\nworkload = 'tpch'\nscales = 0.02\nuse_keys = false\nwarmups = 0\n"
      "repetitions = 1\ntimeout = 1\nqueries.only = 20\nsetup = {engine = 'postgres', "
      "layout.lineitem.indexes = 'l_partkey'}",
      "tpch");
  const Tuning tuning =
      tunePlan(plan, {.measure = [&](const Plan& one) { return runToItsEnd(workspace, one, {}, {}); }});
  ASSERT_TRUE(tuning.hasGain());
  EXPECT_THAT(tuning.plan.setups.at(0).layouts.at("lineitem").indexes,
              Contains(ElementsAre("l_partkey", "l_suppkey", "l_shipdate")));
}

// One run shows all this, as each start takes many seconds.
TEST_F(RealLayouts, SparkAndTrinoSkipFilesJoinBucketsAndServeClients) {
  std::string keyed = readBytes(folder.path("visits/visit.csv"));
  for (size_t at = 0; (at = keyed.find("NULL", at)) != std::string::npos;) keyed.replace(at, 4, "east");
  folder.write("visits/keyed.csv", keyed);
  folder.write("asks/few.sql", "SELECT sum(id) FROM keyed WHERE day = DATE '2026-03-03'");
  folder.write("asks/pairs.sql",
               "SELECT /*+ MERGE(b) */ a.shop FROM keyed AS a JOIN keyed AS b ON a.id = b.id WHERE a.shop + "
               "b.shop = 2");
  const RecordedRun result = run(visitPlan + R"(repetitions = 1
clients = 2
duration = 0.1
engines = ['duckdb', 'trino']
[[setup]]
engine = 'spark-iceberg'
layout.visit = {partition_by = 'month(day)', sort_by = 'day', compression = 'gzip', file_size = '64 MB'}
layout.keyed = {bucket_by = 'id', buckets = 4})");
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(result.record.warnings, ElementsAre());
  EXPECT_THAT(rowsOf(result), Contains("1 clients  throughput 1 ok").Times(3));
  EXPECT_THAT(rowsOf(result), Contains("1 query few cpu 1 ok").Times(3));
  const Analysis analysis = analyze(result);
  for (const char* setup : {"spark-iceberg", "trino"}) {
    SCOPED_TRACE(setup);
    EXPECT_THAT(findingsOf(profileIn(analysis, setup, "week")),
                Contains("Skips 12 of the 13 files of visit."));
    EXPECT_THAT(findingsOf(profileIn(analysis, setup, "few")),
                Contains(HasSubstr("Reads 24,000 rows of keyed to keep 286. It skips none of the 4 files.")));
  }
  EXPECT_THAT(suggestionsOf(profileIn(analysis, "spark-iceberg", "few")),
              ElementsAre("layout.keyed.partition_by = [\"month(day)\"]\nlayout.keyed.sort_by = [\"day\"]"));
  const Profile& join = profileIn(analysis, "spark-iceberg", "pairs");
  EXPECT_THAT(join.raw, HasSubstr("SortMergeJoin"));
  EXPECT_THAT(join.operators,
              testing::Not(Contains(testing::Field(&Operator::kind, Operator::Kind::Shuffle))));
}

}  // namespace
}  // namespace limno
