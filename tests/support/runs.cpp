#include "support/runs.h"

#include <csignal>
#include <fstream>
#include <set>

#include "base/clock.h"
#include "capabilities/graph_tables.h"
#include "capabilities/keyword_engine.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/samples/glossary.h"
#include "history/history.h"
#include "search/queries/query.h"
#include "search/tasks/linear_scan.h"
#include "search/tasks/mismatch.h"
#include "support/graphs.h"
#include "text/strings.h"

namespace limno {
namespace {

void expectAnswers(KeywordEngine& engine, const Graph& graph, int radius,
                   const std::vector<RankQuery>& queries, const std::vector<Task>& tasks = sqlTasks()) {
  const TempFolder tables;
  writeGraphTables(graph, tables.path(), {});
  engine.clear({});
  engine.load({graph, tables.path(), radius}, {});
  const std::unique_ptr<KeywordClient> client = engine.connect(0, {});
  for (const RankQuery& query : queries) {
    for (const Task task : tasks) {
      EXPECT_EQ(
          describeMismatch(scanFor(graph, radius, {task, query}), client->answer({task, query}, {}).answer),
          "")
          << taskName(task) << " '" << queryText(query.keywords) << "' at radius " << radius;
    }
  }
}

}  // namespace

RunTest::RunTest() {
  folder.write("toy/node.csv", kExampleNodes);
  folder.write("toy/edge.csv", kExampleEdges);
  folder.write("q.txt", "# mine\ngraph\nranking lake\n");
}

RecordedRun RunTest::run(const std::string& plan, const Job& job) {
  const RunRecord record = runPlan(workspace, parsePlan(plan, folder.path("plan.toml")), options, job);
  RecordedRun saved = History(workspace).load("latest");
  EXPECT_EQ(saved.record, record);
  for (const Sample& sample : saved.samples) {
    EXPECT_NE(stepNamed(sample.step).help, "") << "The step " << sample.step << " is not declared.";
    EXPECT_NE(metricNamed(sample.metric).help, "") << "The metric " << sample.metric << " is not declared.";
  }
  return saved;
}

std::vector<std::string> RunTest::rowsOf(const RecordedRun& run) {
  std::vector<std::string> rows;
  for (const SummaryRow& row : summarize(run.samples)) {
    const SummaryKey& key = row.key;
    if (key.phase == Phase::Measured)
      rows.push_back(fmt::format("{} {} {} {} {} {}", key.scale, key.step, key.group, key.metric, row.n,
                                 statusName(row.status)));
  }
  return rows;
}

std::vector<std::string> RunTest::stepsOf(const RecordedRun& run, const std::string& setup) {
  std::vector<std::string> steps;
  for (const SummaryRow& row : summarize(run.samples)) {
    if (row.key.phase == Phase::Measured && row.key.setup == setup && row.key.metric == "time")
      steps.push_back(row.key.step + " " + statusName(row.status));
  }
  return steps;
}

std::string RunTest::detailsOf(const RecordedRun& run) {
  std::set<std::string> details;
  for (const Sample& sample : run.samples) details.insert(sample.detail);
  details.erase("");
  return joined({details.begin(), details.end()}, "\n");
}

void expectSameAsScan(const Setup& setup, int graphs, const std::vector<Task>& tasks) {
  const TempFolder folder;
  const auto engine = startEngine<KeywordEngine>(runnableSetup(setup), folder.path(), {});
  Random random(5);
  for (int round = 0; round < graphs; ++round) {
    std::vector<RankQuery> queries(6);
    for (RankQuery& query : queries) {
      // The last of these is in no graph.
      Query words{"k0", "k1", "k2", "k3", "k4", "k5", "k6"};
      random.shuffleFront(words, words.size());
      words.resize(1 + random.below(3));
      query = {words, 1 + random.below(12)};
    }
    expectAnswers(*engine, randomGraph(random, 150, 6), 1 + round % kLargestRadius, queries, tasks);
  }

  Query most;
  for (size_t i = 0; i < kMostQueryKeywords; ++i) most.push_back(fmt::format("w{}", i));
  const Graph odd = makeGraph({"null true 007 7 1e3 nan zebra 東京 ωμεγα select",
                               "null 007 東京 ωμεγα zebra 10 9", queryText(most), "", "w0"},
                              {{0, 1}, {2, 3}});
  expectAnswers(*engine, odd, 2,
                {{{"null"}},
                 {{"007"}},
                 {{"7", "nan"}},
                 {{"ωμεγα"}, kLargestTop},
                 {most},
                 {{"x'); drop table edge; --", "\"},{\\", "null"}}},
                tasks);
  expectAnswers(*engine, makeGraph({"alone"}, {}), 1, {{{"alone"}}}, tasks);
}

void expectSameAsScanOnce(KeywordEngine& engine) {
  const Graph graph =
      makeGraph({"null 007 東京", "null 東京 zebra 9 10", "007 lake", "", "zebra lake", "far"},
                {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
  expectAnswers(engine, graph, 2, {{{"null", "東京"}}, {{"007", "x'); drop table edge; --\\"}}});
  EXPECT_GT(engine.describeIndex({}).bytes, 0);
}

bool processEnds(int process) {
  for (int attempt = 0; attempt < 1000; ++attempt) {
    // A process that no one has reaped has ended too.
    std::string state;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), state);
    if (kill(process, 0) != 0 || state.find(") Z") != std::string::npos) return true;
    sleepSeconds(0.02);
  }
  return false;
}

std::string projectFile(const std::string& path) {
  return joinPath(LIMNO_PROJECT, path);
}

}  // namespace limno
