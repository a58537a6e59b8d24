// Each folder here is a workspace as some version of the history wrote it, with its runs also exported. Once
// it is released, a folder never changes. Version 2 is that of Limno 1.0.0, and version 3 that of 2.0.0.
#include <filesystem>

#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "history/run_file.h"
#include "history/schema.h"
#include "report/export/report.h"
#include "support/graphs.h"
#include "support/runs.h"
#include "workspace/datasets.h"
#include "workspace/query_sets.h"

namespace limno {
namespace {

class StoredWorkspace : public testing::TestWithParam<size_t> {
 protected:
  StoredWorkspace() {
    std::filesystem::copy(projectFile(fmt::format("tests/released/version-{}", GetParam())), workspace.root(),
                          std::filesystem::copy_options::recursive);
  }

  TempFolder folder;
  Workspace workspace{folder.path("workspace")};
};

TEST_P(StoredWorkspace, HasItsDatasetsAndQueries) {
  const auto [info, graph] = openDataset(workspace, "toy");
  EXPECT_EQ(describeNodes(graph), describeNodes(exampleGraph()));
  EXPECT_EQ(info.radius, 2);
  EXPECT_EQ(info.warnings.at(0).first.line, 12U);
  EXPECT_EQ(openDataset(workspace, "shop").info.links.at(0).to, "customers.id");
  EXPECT_EQ(loadQuerySet(workspace, "mine"),
            (std::vector<QueryRow>{{"single", "graph", true}, {"", "ranking lake", false}}));
}

TEST_P(StoredWorkspace, HasEveryRunAsItWasExported) {
  const History history(workspace);
  history.verify();
  const std::vector<RunRecord> records = history.runs();
  ASSERT_EQ(records.size(), namesInFolder(workspace.path("exported")).size());
  EXPECT_EQ(history.find("killed").status, kInterrupted);
  for (const RunRecord& record : records) {
    const RecordedRun exported = readRunFile(workspace.path(fmt::format("exported/{}.json", record.id)));
    EXPECT_EQ(record, exported.record);
    EXPECT_EQ(history.samples(record.id), exported.samples);
    EXPECT_EQ(history.load(std::to_string(record.id)).profiles, exported.profiles);
    EXPECT_EQ(parsePlan(record.plan, "stored.toml").suite, record.suite);
    const ChartDrawer none = [](const auto&...) { throw ChartsUnavailable("not asked for"); };
    EXPECT_THAT(writeReport({analyze(exported)}, folder.path("report"), none, {}).paths,
                testing::Contains(folder.path("report/report.html")));
  }
}

TEST_P(StoredWorkspace, RunsItsPlanAgain) {
  const RunRecord before = History(workspace).find("first");
  const RunRecord again = runPlan(workspace, parsePlan(before.plan, "stored.toml"), {});
  EXPECT_EQ(again.status, "ok");
  EXPECT_EQ(again.conditions, before.conditions);
  History(workspace).verify();
}

TEST_P(StoredWorkspace, IsNotChangedByBeingRead) {
  const std::string before = readBytes(workspace.path(kHistoryFile));
  EXPECT_FALSE(History(workspace).load("first").samples.empty());
  EXPECT_EQ(readBytes(workspace.path(kHistoryFile)), before);
}

INSTANTIATE_TEST_SUITE_P(Versions, StoredWorkspace,
                         testing::Range(kFirstHistoryVersion,
                                        kFirstHistoryVersion + historyMigrations().size()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace limno
