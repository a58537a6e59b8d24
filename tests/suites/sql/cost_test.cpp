#include "report/query_views.h"
#include "report/tally.h"
#include "suites/sql/views/sql_tables.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SqlCost : public SqlRunTest {
 protected:
  static double figureOf(const RecordedRun& run, const std::string& step, const std::string& group,
                         const std::string& metric) {
    double sum = 0;
    for (const Sample& sample : run.samples) {
      if (sample.setup == "paid" && sample.step == step && sample.group == group && sample.metric == metric)
        sum += sample.value.value_or(0);
    }
    return sum;
  }
};

TEST_F(SqlCost, FollowsFromTimeSizeAndRate) {
  folder.write("q/find.sql", "SELECT id FROM sale WHERE item = :item");
  const RecordedRun result =
      run(shopPlan +
          "workloads_per_month = 1000\nqueries.parameters.item = [1, 2]\nengines = 'sqlite'\n"
          "setup = {name = 'paid', engine = 'sqlite', price = {per_hour = 7200, per_gb_month = 1e6}}");
  const auto costOf = [&](const std::string& query) { return figureOf(result, "query", query, "cost"); };
  EXPECT_GT(costOf("top"), 0);
  EXPECT_DOUBLE_EQ(costOf("top"), 2 * figureOf(result, "query", "top", "time"));
  EXPECT_NEAR(costOf(""), costOf("top") + costOf("count") + costOf("find") / 2, 1e-12);
  EXPECT_DOUBLE_EQ(figureOf(result, "month", "", "cost"),
                   1000 * costOf("") + figureOf(result, "load", "", "size") / 1000);
  const Table table = sqlCostTable(analyze(result), 1);
  EXPECT_EQ(table.columns.size(), 2);
  EXPECT_EQ(table.rows.at(0).at(0), "A month");
  EXPECT_EQ(tallyOf(analyze(result)).done, 8);
}

TEST_F(SqlCost, IsAbsentWhereTheBytesAreUnknown) {
  const RecordedRun result = run(
      shopPlan + "setup = {name = 'paid', engine = 'sqlite', price = {per_hour = 1, per_tb_scanned = 5}}");
  EXPECT_THAT(sqlCostTable(analyze(result), 1).rows.at(0), ElementsAre("The workload", "unsupported"));
  EXPECT_THAT(result.record.warnings, ElementsAre(HasSubstr("doesn't tell the bytes read")));
  EXPECT_EQ(result.record.status, "ok");
}

}  // namespace
}  // namespace limno
