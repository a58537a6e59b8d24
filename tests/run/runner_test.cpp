#include "run/runner.h"

#include <atomic>
#include <set>

#include "base/machine.h"
#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/analysis.h"
#include "search/generate/generators.h"
#include "support/files.h"
#include "support/graphs.h"
#include "support/runs.h"
#include "workspace/datasets.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class RunnerTest : public RunTest {
 protected:
  // Puts a filter before the real host, which runs the Python statement on a request that has "ranking".
  void sabotage(const std::string& statement) {
    const std::string filter = R"(import sys, time
for line in sys.stdin.buffer:
    if b"ranking" in line: )" + statement +
                               R"(
    sys.stdout.buffer.write(line)
    sys.stdout.flush())";
    options.hostCommand = {"sh", "-c", "python3 -c '" + filter + R"(' | "$0" engine-host "$@")",
                           siblingProgram("limno")};
  }

  static std::set<std::string> queriesAt(const RecordedRun& run, double scale) {
    std::set<std::string> queries;
    for (const Sample& sample : run.samples) {
      if (sample.scale == scale && sample.queryNumber > 0) queries.insert(sample.query);
    }
    return queries;
  }
};

TEST_F(RunnerTest, MeasuresAndChecksEveryStep) {
  const RecordedRun result = run(toyPlan);
  EXPECT_EQ(result.record.status, "ok");
  EXPECT_THAT(rowsOf(result), testing::UnorderedElementsAre(
                                  "12 import  time 2 ok", "12 import  memory 2 ok", "12 index  time 2 ok",
                                  "12 index  size 1 ok", "12 index  memory 2 ok", "12 rank mine time 4 ok",
                                  "12 rank mine total 2 ok", "12 rank mine memory 2 ok"));
  EXPECT_EQ(std::ranges::count(result.samples, Phase::Warmup, &Sample::phase), 10);
  double sum = 0;
  for (const Sample& sample : result.samples) {
    EXPECT_GT(sample.value, 0);
    EXPECT_EQ(sample.checkedBy, sample.step == "import" ? "second import" : "plain scorer");
    if (sample.queryNumber > 0) sum += sample.value.value_or(0);
    if (sample.metric == "total") {
      EXPECT_EQ(sample.value, std::exchange(sum, 0));
    }
  }
  EXPECT_EQ(result.record.conditions.at("data at 12"), fingerprint(exampleGraph()));
  EXPECT_EQ(result.record.environment.at("front end"), "batch");
  EXPECT_THAT(namesInFolder(workspace.root()), ElementsAre("history.sqlite"));
}

TEST_F(RunnerTest, DrawsQueriesOnceOrAtEachScale) {
  const std::string plan =
      "generate = 'papers'\nscales = [300, 100]\nwarmups = 0\nrepetitions = 1\nqueries.single = 4\n";
  const RecordedRun once = run(plan);
  EXPECT_EQ(queriesAt(once, 100).size(), 4U);
  EXPECT_EQ(queriesAt(once, 300), queriesAt(once, 100));
  const RecordedRun each = run(plan + "queries.draw = 'each'");
  EXPECT_EQ(queriesAt(each, 100), queriesAt(once, 100));
  EXPECT_NE(queriesAt(each, 300), queriesAt(each, 100));
}

TEST_F(RunnerTest, ShufflesTheSetupsByTheSeed) {
  const auto order = [&](int seed) {
    std::string names;
    const std::string plan =
        fmt::format("source = 'toy'\nseed = {}\nwarmups = 0\nrepetitions = 1\nqueries.single = 0\n", seed);
    for (const Sample& sample :
         run(plan + "setup = [{name = 'a'}, {name = 'b', threads = 1}, {name = 'c'}, {name = 'd'}]")
             .samples) {
      if (sample.metric == "size") names += sample.setup;
    }
    return names;
  };
  EXPECT_THAT(order(1), testing::UnorderedElementsAre('a', 'b', 'c', 'd'));
  EXPECT_EQ(order(1), order(1));
  EXPECT_NE(order(1), order(2));
}

TEST_F(RunnerTest, EndsTheSweepWhereTheDataEnds) {
  const RecordedRun result = run(toyPlan + "scales = [5, 20, 40]");
  EXPECT_THAT(rowsOf(result),
              testing::Each(testing::AnyOf(testing::StartsWith("5 "), testing::StartsWith("12 "))));
  EXPECT_THAT(result.record.warnings, ElementsAre(HasSubstr("the data ends at 12 records")));
}

TEST_F(RunnerTest, UsesADatasetsSavedGraphOnceItsFilesAreGone) {
  importDataset(workspace, {.paths = {folder.path("toy")}}, "toy");
  const std::string plan = "dataset = 'toy'\nscales = [6, 12]\nrepetitions = 1\nqueries.file = 'q.txt'";
  const RecordedRun fromFiles = run(plan);
  EXPECT_THAT(rowsOf(fromFiles), Contains("6 import  time 1 ok"));
  removeTree(folder.path("toy"));
  const RecordedRun fromGraph = run(plan);
  EXPECT_THAT(rowsOf(fromGraph), Not(Contains(HasSubstr("import"))));
  EXPECT_EQ(fromGraph.record.conditions, fromFiles.record.conditions);
  EXPECT_EQ(fromGraph.record.status, "ok");
}

TEST_F(RunnerTest, ShowsAWrongAnswerAsWrong) {
  sabotage(R"(line = line.replace(b"ranking", b"keyword"))");
  const RecordedRun result = run(toyPlan);
  EXPECT_EQ(result.record.status, "wrong");
  EXPECT_THAT(rowsOf(result),
              testing::IsSupersetOf({"12 rank mine time 2 wrong", "12 rank mine total 0 wrong"}));
  EXPECT_THAT(result.samples,
              Contains(testing::Field(&Sample::detail,
                                      HasSubstr("answer 1 on: expected center 5 with score 0.0997"))));
}

TEST_F(RunnerTest, KillsAQueryAtItsTimeoutAndGoesOn) {
  sabotage("time.sleep(100)");
  const RecordedRun result = run(toyPlan + "timeout = 1");
  EXPECT_EQ(result.record.status, "timeout");
  EXPECT_THAT(rowsOf(result),
              testing::IsSupersetOf({"12 rank mine time 2 timeout", "12 rank mine total 0 timeout"}));
}

TEST_F(RunnerTest, KeepsACrashedChildsLastWordsAndGoesOn) {
  sabotage(R"(sys.exit("last words"))");
  const RecordedRun result = run(toyPlan);
  EXPECT_EQ(result.record.status, "failed");
  EXPECT_THAT(rowsOf(result), Contains("12 rank mine time 2 failed"));
  EXPECT_THAT(result.samples, Contains(testing::Field(&Sample::detail, HasSubstr("last words"))));
}

TEST_F(RunnerTest, KeepsWhatACanceledRunHad) {
  std::atomic<bool> cancel = false;
  options.onSample = [&](const Sample& sample) { cancel = cancel || sample.metric == "size"; };
  const RecordedRun result = run(toyPlan, Job(cancel));
  EXPECT_EQ(result.record.status, "canceled");
  EXPECT_THAT(rowsOf(result), Contains("12 import  time 1 ok"));
  EXPECT_THAT(rowsOf(result), Not(Contains(HasSubstr("rank"))));
}

TEST_F(RunnerTest, NeverCallsHalfAGroupOk) {
  std::atomic<bool> cancel = false;
  options.onSample = [&](const Sample& sample) { cancel = cancel || sample.queryNumber == 1; };
  RecordedRun result = run(toyPlan + "warmups = 0", Job(cancel));
  EXPECT_THAT(rowsOf(result), Contains("12 rank mine time 1 canceled"));
  result.samples.pop_back();
  result.record.status = kInterrupted;
  EXPECT_EQ(analyze(result).summary.back().status, Status::Canceled);
}

TEST_F(RunnerTest, RecordsNothingForBadInputAtAnyScale) {
  findGenerator("papers").write(50, 1, folder.path("whole.xml"), {});
  const std::string whole = readBytes(folder.path("whole.xml"));
  folder.write("cut.xml", whole.substr(0, whole.size() / 2));
  EXPECT_THAT(inputErrorOf([&] { run("source = 'cut.xml'\nscales = [2, 50]"); }), HasSubstr("truncated"));
  EXPECT_THAT(inputErrorOf([&] { run("dataset = 'gone'"); }), HasSubstr("there is no dataset 'gone'"));
  EXPECT_THAT(inputErrorOf([&] { run("source = 'toy'\nqueries.file = 'gone.txt'"); }),
              HasSubstr("gone.txt: can't be read"));
  EXPECT_THAT(inputErrorOf([&] { run("seed = 1"); }), HasSubstr("the plan names no data"));
  options.label = "latest";
  EXPECT_THAT(inputErrorOf([&] { run(toyPlan); }), HasSubstr("can't be a label"));
  EXPECT_FALSE(pathExists(workspace.root()));
}

}  // namespace
}  // namespace limno
