#pragma once

#include "capabilities/keyword_engine.h"
#include "report/analysis.h"
#include "run/runner.h"
#include "support/files.h"

namespace limno {

class KeywordEngine;

// Runs plans in a folder that has the worked example as `toy`, and the queries "graph" and "ranking lake" in
// the group `mine` of q.txt.
class RunTest : public testing::Test {
 protected:
  RunTest();

  RecordedRun run(const std::string& plan, const Job& job = {});
  // Returns "scale step group metric n status" for each measured row.
  static std::vector<std::string> rowsOf(const RecordedRun& run);
  // Returns "step status" for each of the set-up's measured times.
  static std::vector<std::string> stepsOf(const RecordedRun& run, const std::string& setup);
  // Returns each different detail once.
  static std::string detailsOf(const RecordedRun& run);

  const std::string toyPlan = "source = 'toy'\nrepetitions = 2\nqueries.file = 'q.txt'\n";
  const std::string fourTasks = "tasks = ['match', 'connect', 'aggregate', 'similar']\n";
  TempFolder folder;
  Workspace workspace{folder.path("work space")};  // on macOS, the usual one has a space too
  RunOptions options;
};

// Holds an engine against the linear scan on seeded graphs and queries, at every radius, with odd keywords
// too.
void expectSameAsScan(const Setup& setup, int graphs, const std::vector<Task>& tasks = sqlTasks());
// Does the same on one small graph, for an engine that takes seconds for each step.
void expectSameAsScanOnce(KeywordEngine& engine);

// Waits a while for it to end.
bool processEnds(int process);

// Returns the path of a file of the project, such as "docs/clickhouse/plan.toml".
std::string projectFile(const std::string& path);

}  // namespace limno
