#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class RealProfiles : public SqlRunTest {
 protected:
  RealProfiles() {
    std::string rows = "id,shop,amount\n";
    for (int id = 0; id < 20'000; ++id) rows += fmt::format("{},{},{}\n", id, id % 200, id % 7);
    folder.write("visits/visit.csv", rows);
    folder.write("asks/one.sql", "SELECT amount FROM visit WHERE id = 5");
    folder.write("asks/few.sql", "SELECT sum(id) FROM visit WHERE shop + amount = 1");
  }

  static const Profile& profileOf(const RecordedRun& run, const std::string& setup,
                                  const std::string& query) {
    return run.profiles.at(std::ranges::find_if(run.profiles,
                                                [&](const Profile& profile) {
                                                  return profile.setup == setup && profile.query == query;
                                                }) -
                           run.profiles.begin());
  }

  const std::string visitPlan =
      "suite = 'sql'\nsource = 'visits'\nqueries.folder = 'asks'\nwarmups = 0\nrepetitions = 1\n"
      "table = {name = 'visit', key = 'id'}\n";
  const std::string readsAll = "Reads 20,000 rows of visit to keep 28.";
};

TEST_F(RealProfiles, PostgresTellsARepeatedSubqueryFromAHashedOne) {
  folder.write(
      "asks/each.sql",
      "SELECT sum((SELECT sum(amount) FROM visit WHERE shop = one.id)) FROM visit AS one WHERE id < 150");
  folder.write(
      "asks/endless.sql",
      "SELECT id NOT IN (SELECT shop FROM visit), (SELECT count(*) FROM item WHERE item.id + 0 > one.id), "
      "pg_sleep(9) FROM visit AS one");
  folder.write("visits/item.csv", "id\n1\n");
  folder.write("asks/sorted.sql", "SET work_mem = '64kB'; SELECT id FROM visit ORDER BY amount, shop");
  const RecordedRun result = run(visitPlan + "engines = 'postgres'\ntimeout = 4");
  EXPECT_THAT(findingsOf(profileOf(result, "postgres", "each")),
              testing::IsSupersetOf({HasSubstr("Runs a subquery 150 times"),
                                     HasSubstr("Reads 3,000,000 rows of visit to keep 15,000.")}));
  EXPECT_THAT(
      findingsOf(profileOf(result, "postgres", "endless")),
      ElementsAre(HasSubstr("only its plan is known"), HasSubstr("scans item without a useful index")));
  EXPECT_THAT(findingsOf(profileOf(result, "postgres", "sorted")), Contains(HasSubstr("Spills")));
  EXPECT_EQ(sumOf(profileOf(result, "postgres", "one"), &Operator::rowsRead), 1);
  EXPECT_THAT(rowsOf(result), Contains("1 query each cpu 1 ok"));
}

TEST_F(RealProfiles, PostgresCountsAnInitPlanOnce) {
  folder.write("visits/item.csv", "id\n1\n");
  folder.write("asks/init.sql", "SELECT count(*) FROM item WHERE id < (SELECT avg(amount) FROM visit)");
  const RecordedRun result = run(visitPlan + "engines = 'postgres'");
  EXPECT_EQ(sumOf(profileOf(result, "postgres", "init"), &Operator::bytesRead),
            sumOf(profileOf(result, "postgres", "few"), &Operator::bytesRead));
}

TEST_F(RealProfiles, DuckdbTellsRowsReadOnlyOfItsOwnTables) {
  folder.write("asks/all.sql", "SELECT count(*) FROM visit");
  const RecordedRun result =
      run(visitPlan + "engines = 'duckdb'\nsetup = {name = 'native', engine = 'duckdb', format = 'native'}");
  EXPECT_THAT(findingsOf(profileOf(result, "native", "few")), Contains(readsAll));
  const Profile& parquet = profileOf(result, "duckdb", "few");
  EXPECT_FALSE(profileOf(result, "duckdb", "all").operators.empty());
  EXPECT_EQ(parquet.operators.back().table, "visit");
  EXPECT_EQ(sumOf(parquet, &Operator::rowsRead), std::nullopt);
  EXPECT_THAT(rowsOf(result), Contains("1 query few cpu 1 ok").Times(2));
}

}  // namespace
}  // namespace limno
