#include "report/concurrency_table.h"
#include "report/verdict.h"
#include "suites/sql/views/client_views.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class SqlClients : public SqlRunTest {
 protected:
  // Returns "step x status checked_by" for each throughput of the set-up.
  static std::vector<std::string> levelsOf(const RecordedRun& run, const std::string& setup = "sqlite") {
    std::vector<std::string> levels;
    for (const SummaryRow& row : summarize(run.samples)) {
      if (row.key.metric == kThroughput && row.key.setup == setup)
        levels.push_back(fmt::format("{} {} {} {}", row.key.step, row.key.x.value_or(0),
                                     statusName(row.status), row.checkedBy));
    }
    return levels;
  }

  const std::string busyPlan = shopPlan + "duration = 0.05\n";
};

TEST_F(SqlClients, AreCheckedByASetUpThatComesLater) {
  const RecordedRun result =
      run(busyPlan +
          "clients = [8, 1]\nrates = 200\nengines = 'sqlite'\nsetup = {name = 'twin', engine = 'sqlite'}");
  for (const char* setup : {"sqlite", "twin"})
    EXPECT_THAT(levelsOf(result, setup),
                ElementsAre("clients 1 ok other set-ups", "clients 8 ok other set-ups",
                            "arrivals 200 ok other set-ups"));
  const Analysis analysis = analyze(result);
  EXPECT_THAT(concurrencyTable(analysis).rows.back(),
              testing::IsSupersetOf({"On a schedule, 200 a second", "8"}));
  EXPECT_THAT(verdictOf(analysis), Contains(HasSubstr("Throughput with 8 clients: sqlite ")));
  const std::vector<Chart> charts = clientsSection(analysis, 1).charts;
  ASSERT_EQ(charts.size(), 2);
  EXPECT_EQ(charts[0].series.at(0).points.size(), 2);
  EXPECT_LE(charts[1].series.at(0).points.at(0).x, 200);
}

TEST_F(SqlClients, AnAnswerThatOnlyTheyGetIsFoundWrong) {
  // Only the connection that has loaded the tables has changed any rows.
  folder.write("q/count.sql", "SELECT total_changes() > 0");
  folder.write("q/count.expected.csv", "n\n1\n");
  const RecordedRun result = run(busyPlan + "clients = 2");
  EXPECT_THAT(checksOf(result, "sqlite"), Contains("count ok expected result"));
  EXPECT_THAT(levelsOf(result), ElementsAre("clients 2 wrong expected result"));
  EXPECT_THAT(problemsOf(analyze(result)), ElementsAre(HasSubstr("count: against the expected result")));
  EXPECT_EQ(result.record.status, "wrong");
}

TEST_F(SqlClients, ARateThatCannotBeKeptIsATimeout) {
  const RecordedRun result = run(shopPlan + "rates = 1000000\nduration = 1000\ntimeout = 0.5");
  EXPECT_THAT(levelsOf(result), ElementsAre("arrivals 1000000 timeout unchecked"));
  EXPECT_THAT(detailsOf(result), HasSubstr("behind the schedule"));
}

TEST_F(SqlClients, NeedEveryQueryAndAWorkerThatOffersThem) {
  const std::string worker =
      "setup = {name = 'own', command = ['python3', '" + projectFile("tests/drivers/sql_worker.py") + "']";
  EXPECT_THAT(run(busyPlan + "clients = 2\n" + worker + "}").record.warnings,
              ElementsAre(HasSubstr("takes no concurrent clients")));
  EXPECT_THAT(check(busyPlan + worker + ", layout.sale.sort_by = 'id'}"),
              HasSubstr("the worker takes no layout"));
  folder.write("q/broken.sql", "SELECT nothing_here");
  const RecordedRun result = run(busyPlan + "clients = 2");
  EXPECT_THAT(levelsOf(result), ElementsAre());
  EXPECT_THAT(result.record.warnings,
              ElementsAre("sqlite is measured with one client only: it has not answered broken"));
  folder.write("q/broken.sql", "PRAGMA cache_size = 5; SELECT 1");
  EXPECT_THAT(check(busyPlan + "clients = 2"), HasSubstr("concurrent clients take no statement"));
  EXPECT_THAT(check(busyPlan + "clients = 2\ncache = 'cold'"),
              HasSubstr("a cold run asks one query at a time"));
}

}  // namespace
}  // namespace limno
