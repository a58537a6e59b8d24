#include <filesystem>

#include "base/programs.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/suite.h"
#include "support/runs.h"

namespace limno {
namespace {

using ClickhouseRun = RunTest;

TEST(Clickhouse, AgreesWithTheScan) {
  expectSameAsScan(readySetup("clickhouse"), 4);
}

// This test follows docs/workers.md.
TEST_F(ClickhouseRun, TheWalkThroughsPlanRuns) {
  setenv("PATH", (Installation("clickhouse", "").path("bin") + ":" + environmentVariable("PATH")).c_str(), 1);
  std::filesystem::copy(projectFile("docs/clickhouse/worker.py"), folder.path());
  folder.write("clickhouse.sql", suiteSqlFor(readySetup("clickhouse"), "keyword"));
  const RecordedRun result = run(readBytes(projectFile("docs/clickhouse/plan.toml")));
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(stepsOf(result, "clickhouse"),
              testing::IsSupersetOf({"index ok", "match ok", "connect ok", "aggregate ok", "similar ok"}));
}

TEST(Clickhouse, TheManualShowsTheWorkerAsItIs) {
  EXPECT_THAT(readBytes(projectFile("docs/workers.md")),
              testing::HasSubstr(readBytes(projectFile("docs/clickhouse/worker.py"))));
}

}  // namespace
}  // namespace limno
