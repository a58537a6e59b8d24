#include "suites/changes/keys.h"

#include "drivers/spark/write_modes.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/sql_file.h"
#include "harness/suite.h"
#include "support/runs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Plan changesPlan(const std::string& text) {
  return parsePlan("suite = 'changes'\n" + text, "/plans/p.toml");
}

TEST(ChangesPlan, ReadsBackAsItWasWritten) {
  const Plan own = changesPlan(R"(source = "orders.csv"
key = ["Shop", "Order ID"]
scales = [2000000, 1000]
updates = [50, 5]
deletes = []
engines = ["spark-iceberg-dv"]
cdc = {cases = "columns", rounds = 9, changed = 0.5, hot = 0, few_columns = "price", lookups = 0}
setup = {name = "logs", engine = "spark-hudi-mor", index = "bucket", buckets = 4, insert = "plain", partition_by = "shop"}
)");
  EXPECT_THAT(own.config<ChangesConfig>().key, ElementsAre("shop", "order_id"));
  EXPECT_THAT(own.config<ChangesConfig>().updates, ElementsAre(5, 50));
  EXPECT_EQ(own.setups.at(1).option("mode"), "merge-on-read");
  for (const Plan& plan : {own, readyPlan("changes-small"), readyPlan("changes-modes"),
                           readyPlan("changes-light"), readyPlan("ageing-small")})
    EXPECT_EQ(parsePlan(planText(plan, "/plans"), "/plans/p.toml"), plan);
}

TEST(ChangesPlan, FaultsAreNamed) {
  for (const auto& one : std::vector<std::pair<std::string, std::string>>{
           {"queries.only = 3", "'queries' is not for the changes suite"},
           {"updates = 101", "from 1 to 100"},
           {"key = ['Id', 'id']", "lists id twice"},
           {"cdc.cases = 'row'", "did you mean 'rows'"},
           {"cdc = {inserted = 60, deleted = 60}", "their sum must be at most 100"},
           {"setup = {engine = 'spark-hudi', index = 'blom'}", "did you mean 'bloom'"},
           {"setup = {engine = 'spark-delta', mode = 'merge-on-read'}",
            "it has copy-on-write, deletion-vectors"},
           {"setup = {engine = 'spark-paimon', index = 'bloom'}", "'index' goes with the format hudi only"},
           {"setup = {engine = 'spark-hudi', index = 'bloom', buckets = 2}", "and with no other"}})
    EXPECT_THAT(inputErrorOf([&] { changesPlan(one.first); }), HasSubstr(one.second));
}

using ChangesSetups = RunTest;

TEST_F(ChangesSetups, ThatCannotTakePartAreRefusedBeforeTheRun) {
  for (const auto& one : std::vector<std::pair<std::string, std::string>>{
           {"suite = 'changes'\nengines = 'sqlite'", "sqlite takes no changes"},
           {"suite = 'changes'\nengines = 'duckdb-delta'", "the engine deltalake can"},
           {"suite = 'changes'\nsetup = {engine = 'lance', mode = 'deferred'}", "no mode but its own"},
           {"suite = 'changes'\nsetup = {engine = 'postgres', merge_every = 2}",
            "goes with 'mode = \"deferred\"'"},
           {"suite = 'changes'\nsetup = {engine = 'lance', cluster_by = 'day'}", "which say when"},
           {"suite = 'changes'\nsetup = {engine = 'duckdb-iceberg', warehouse = 'w'}", "Limno's own folder"},
           {"suite = 'changes'\nsetup = {engine = 'risingwave', connection = 'host=127.0.0.1'}",
            "a file of its own"},
           {"suite = 'changes'\nengines = 'spark'", "plain parquet files take no changes"},
           {"suite = 'changes'\nsetup = {engine = 'spark-delta', buckets = 2}", "delta has no buckets"},
           {"suite = 'changes'\nsetup = {engine = 'spark-delta', warehouse = 'w', schema = 's'}",
            "only tables of its own"},
           {toyPlan + "engines = 'spark-hudi-mor'", "has 'mode', which is not for the keyword suite"}})
    EXPECT_THAT(inputErrorOf([&] { run(one.first); }), HasSubstr(one.second));
}

TEST(WriteModes, EachSaysHowItMakesEveryWriteOrWhyItCannot) {
  for (const limno::Setup& setup : readySetupsFor("changes")) {
    const SqlFile sql(suiteSqlFor(setup, "changes"), setup.name);
    for (const std::string section : kWriteSections)
      EXPECT_FALSE(sql.statements(section).empty()) << setup.name << ": " << section;
  }
}

TEST(WriteModes, TheSetUpsOwnPropertiesComeFirst) {
  const limno::Setup setup =
      changesPlan(
          R"(setup = {engine = 'spark-iceberg-mor', buckets = 4, partition_by = 'day', settings = {'table.format-version' = "it's"}})")
          .setups.front();
  EXPECT_THAT(keyedLayout(setup, {.key = {"id"}}).clauses.text(setup),
              testing::StartsWith(
                  "PARTITIONED BY (`day`, bucket(4, `id`)) TBLPROPERTIES ('format-version' = 'it\\'s', "
                  "'write.delete.mode' = 'merge-on-read'"));
}

}  // namespace
}  // namespace limno
