#include "history/history.h"

#include <array>

#include "history/run_file.h"
#include "history/schema.h"
#include "support/files.h"
#include "support/made_up_runs.h"
#include "workspace/measurement_lock.h"

namespace limno {
namespace {

using testing::HasSubstr;

class HistoryTest : public testing::Test {
 protected:
  HistoryTest() {
    run.record.label = "'); DROP TABLE run; --";
    run.record.warnings = {"line\nbreak é"};
    run.samples.push_back({.setup = "s",
                           .scale = 0.01,
                           .phase = Phase::Warmup,
                           .xName = "clients",
                           .x = 4,
                           .status = Status::Timeout,
                           .detail = "why"});
  }

  TempFolder folder;
  Workspace workspace{folder.path("workspace")};
  RecordedRun run = madeUpRun({.noise = 0.1});
};

TEST_F(HistoryTest, GivesARunBackAsItWas) {
  History(workspace, History::Access::Create).insertWhole(run);
  for (const std::string& reference : {std::string("1"), std::string("latest"), run.record.label}) {
    const RecordedRun loaded = History(workspace).load(reference);
    EXPECT_EQ(loaded.record, run.record);
    EXPECT_EQ(loaded.samples, run.samples);
  }
}

TEST_F(HistoryTest, ReadingMakesNothing) {
  EXPECT_TRUE(History(workspace).runs().empty());
  EXPECT_EQ(inputErrorOf([&] { History(workspace).find("latest"); }), "there are no runs yet");
  EXPECT_FALSE(pathExists(workspace.root()));
}

TEST_F(HistoryTest, NeverReusesAnId) {
  History history(workspace, History::Access::Create);
  history.remove(history.insertWhole(run));
  EXPECT_TRUE(history.samples(1).empty());
  EXPECT_EQ(history.insertWhole(run), 2);
}

TEST_F(HistoryTest, TellsARunningRunFromAnInterruptedOne) {
  {
    MeasurementLock lock(workspace);
    ASSERT_TRUE(lock.tryAcquire());
    History history(workspace, History::Access::Create);
    history.add(history.begin({}), run.samples[0]);
    EXPECT_EQ(History(workspace).find("1").status, "running");
    EXPECT_THAT(inputErrorOf([&] { history.remove(1); }), HasSubstr("still under way"));
  }
  EXPECT_EQ(History(workspace).find("1").status, "interrupted");
  EXPECT_EQ(History(workspace).samples(1).size(), 1U);
}

TEST_F(HistoryTest, MigratesStepByStepOrNotAtAll) {
  const Database database(Database::kInMemory);
  const auto steps =
      std::to_array<std::string_view>({"CREATE TABLE t (a); INSERT INTO t VALUES (1)",
                                       "UPDATE t SET a = a + 1", "UPDATE t SET a = 9", "nonsense"});
  migrate(database, std::span(steps).first(1));
  migrate(database, std::span(steps).first(2));
  EXPECT_THROW(migrate(database, steps), std::runtime_error);
  Statement value(database, "SELECT a FROM t");
  ASSERT_TRUE(value.step());
  EXPECT_EQ(value.integer(0), 2);
}

TEST_F(HistoryTest, RefusesANewerOrDamagedFileUntouched) {
  const std::string path = folder.write("workspace/history.sqlite", "");
  Database(path).execute("PRAGMA user_version = 999");
  const std::string newer = readBytes(path);
  EXPECT_THAT(inputErrorOf([&] { History(workspace).runs(); }), HasSubstr("newer version"));
  EXPECT_EQ(readBytes(path), newer);
  folder.write("workspace/history.sqlite", std::string(5000, 'x'));
  EXPECT_THAT(inputErrorOf([&] { History(workspace).runs(); }),
              HasSubstr("history.sqlite: the file is damaged"));
  EXPECT_EQ(readBytes(path), std::string(5000, 'x'));
}

TEST_F(HistoryTest, AnOldRunIsImportedOnceAndDoesNotBecomeTheLatest) {
  writeRunFile(run, folder.path("old.json"));
  run.record.started = "2026-02-01T00:00:00Z";
  History(workspace, History::Access::Create).insertWhole(run);
  EXPECT_EQ(importRunFiles(workspace, {folder.path("old.json"), folder.path("old.json")}),
            (std::vector<int64_t>{2, 2}));
  EXPECT_EQ(History(workspace).find("latest").id, 1);
  EXPECT_EQ(History(workspace).find(run.record.label).id, 1);
}

TEST_F(HistoryTest, CarriesARunThroughAFile) {
  writeRunFile(run, folder.path("run.json"));
  EXPECT_EQ(loadRunOrFile(workspace, folder.path("run.json")).samples, run.samples);
  const std::string cut = folder.write("cut.json", readBytes(folder.path("run.json")).substr(0, 2000));
  EXPECT_THAT(inputErrorOf([&] { importRunFiles(workspace, {folder.path("run.json"), cut}); }),
              HasSubstr("cut.json: is not an exported run"));
  EXPECT_EQ(importRunFiles(workspace, {folder.path("run.json")}), std::vector<int64_t>{1});
  EXPECT_EQ(History(workspace).find("1"), run.record);
}

}  // namespace
}  // namespace limno
