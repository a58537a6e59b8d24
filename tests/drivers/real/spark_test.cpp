#include <cstdlib>
#include <filesystem>

#include "capabilities/answer_size.h"
#include "drivers/real/conformance.h"
#include "drivers/real/servers.h"
#include "drivers/real/sql_servers.h"
#include "drivers/spark/spark_lake.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "support/processes.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct FormatTraits {
  std::string name;
  std::string ownFolder;  // that only this format has in a table
  std::string bucket;     // in the path of a data file
};

std::ostream& operator<<(std::ostream& out, const FormatTraits& format) {
  return out << format.name;
}

class SparkFormat : public testing::TestWithParam<FormatTraits> {};

// One test does all this, as each start takes many seconds.
TEST_P(SparkFormat, KeepsEveryValueAnswersKeywordsAndLeavesTheWarehouseAsItWas) {
  const TempFolder folder;
  folder.write("lake/mine/data", "the user's");
  makeFolders(folder.path("engine"));
  limno::Setup setup = runnableSetup(readySetup("spark-" + GetParam().name));
  setup.options.insert({{"warehouse", folder.path("lake")}, {"buckets", "2"}});
  std::unique_ptr<Lake> lake = startSpark(setup, folder.path("engine"), {});
  expectEveryValueBack(*lake);

  std::string paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path("lake")))
    paths += entry.path().string() + '\n';
  EXPECT_THAT(paths, AllOf(testing::ContainsRegex("/limno_[0-9a-f]{16}(.db)?/odd/" + GetParam().ownFolder),
                           HasSubstr(GetParam().bucket)));

  expectSameAsScanOnce(*keywordEngineOn(std::move(lake), setup, {}));
  std::vector<std::string> left = namesInFolder(folder.path("lake"));
  std::erase(left, "default.db");  // Paimon's own
  EXPECT_THAT(left, ElementsAre("mine"));
}

INSTANTIATE_TEST_SUITE_P(, SparkFormat,
                         testing::Values(FormatTraits{"parquet", "_SUCCESS", "_00001.c000"},
                                         FormatTraits{"iceberg", "metadata", "id_bucket=1"},
                                         FormatTraits{"delta", "_delta_log", ".parquet"},
                                         FormatTraits{"hudi", ".hoodie", "/00000001-"},
                                         FormatTraits{"paimon", "snapshot", "bucket-1"}),
                         [](const auto& one) { return one.param.name; });

using SparkRun = SqlRunTest;

TEST_F(SparkRun, TwoWorkersAndTrinoShareIcebergTablesOnS3) {
#ifdef __linux__
  leaveTheNetwork();
#endif
  const S3Server s3;
  const SparkCluster cluster;
  s3.put("house/mine");
  const std::string spark = "[[setup]]\nengine = 'spark-iceberg'\n" + s3.keys();
  const RecordedRun result =
      run(shopPlan + "buckets = 4\ntimeout = 200\nengines = ['sqlite', 'trino', 'duckdb-iceberg']\n" + spark +
          fmt::format("master = '{}'", cluster.master()));
  for (const char* setup : {"spark-iceberg", "trino", "duckdb-iceberg"}) {
    EXPECT_THAT(checksOf(result, setup),
                ElementsAre("load ok row counts", "count ok other engines", "top ok other engines"))
        << detailsOf(result);
    EXPECT_EQ(result.record.environment.at(fmt::format("storage of {}", setup)), "s3");
  }
  EXPECT_EQ(cluster.busyWorkers(), 2);
  // The magic committer leaves its name in the file _SUCCESS.
  limno::Setup parquet =
      runnableSetup(parsePlan("suite = 'sql'\n[[setup]]\nengine = 'spark'\n" + s3.keys(), "").setups.front());
  makeFolders(folder.path("parquet"));
  std::unique_ptr<Lake> lake = startSpark(parquet, folder.path("parquet"), {});
  lake->query("CREATE TABLE one AS SELECT 1 AS id", {});
  EXPECT_THAT(s3.get(fmt::format("house/{}/one/_SUCCESS", lake->facts().place.at("schema"))),
              HasSubstr("\"magic\""));
  lake.reset();
  const RecordedRun changed =
      run("suite = 'changes'\nscales = 100\nwarmups = 0\nrepetitions = 1\nupdates = 50\ndeletes = "
          "[]\ncdc.cases = []\n" +
          spark + fmt::format("master = '{}'", cluster.master()));
  EXPECT_THAT(stepsOf(changed, "spark-iceberg"), ElementsAre("insert ok", "update ok")) << detailsOf(changed);
  EXPECT_THAT(s3.objects(), AllOf(HasSubstr("house/mine"), Not(HasSubstr("limno_"))));
  EXPECT_THAT(readBytes(workspace.path("history.sqlite")), Not(HasSubstr("limno-test")));

  setenv("AWS_SECRET_ACCESS_KEY", "a-wrong-secret", 1);
  EXPECT_THAT(check(shopPlan + spark), AllOf(HasSubstr("403"), Not(HasSubstr("a-wrong-secret"))));
}

TEST(Spark, ConformsShowsOtherUsersNoSettingAndRefusesAnEndlessAnswer) {
  const TempFolder folder;
  limno::Setup setup = runnableSetup(readySetup("spark"));
  setup.settings = {{"spark.driver.extraJavaOptions", R"(-Dmy.key='hunter2 "\ x')"},
                    {"spark.driver.mine", "hunter2"}};
  const std::unique_ptr<Lake> lake = startSpark(setup, folder.path(), {});
  EXPECT_THAT(commandLinesOfDescendants(), AllOf(HasSubstr("SparkSubmit"), Not(HasSubstr("hunter2"))));
  EXPECT_EQ(
      lake->query("SELECT reflect('java.lang.System', 'getProperty', 'my.key')", {}).rows.at(0).at(0).text,
      R"(hunter2 "\ x)");
  expectConformingTables(*lake);
  // A cross join would not stop, and Spark would then be started anew.
  const std::string endless = "SELECT sum(hash(id) % 2) FROM range(10000000000000)";
  EXPECT_TRUE(cutQueryShort(*lake, true, endless));
  EXPECT_TRUE(cutQueryShort(*lake, false, endless));
  EXPECT_EQ(lake->query("SET spark.authenticate", {}).rows.at(0).at(1).text, "true");

  EXPECT_THROW(lake->query("SELECT id FROM range(1000000000000)", Job().withDeadline(200)), AnswerTooLarge);
  EXPECT_EQ(lake->query("SELECT INTERVAL '5' MINUTE", {}).rows.at(0).at(0).shown(), "INTERVAL '300' SECOND");
}

}  // namespace
}  // namespace limno
