#pragma once

#include <memory>

#include "base/job.h"
#include "harness/plan/plan.h"
#include "harness/samples/profile.h"
#include "harness/samples/sample.h"
#include "suites/sql/query_files.h"
#include "tables/answers/result_set.h"
#include "workspace/workspace.h"

namespace limno {

struct ConsoleRequest {
  Plan plan;  // for the tables, the dialect and the limits
  Setup setup;
  QueryFiles files;   // all that the plan's folder would have, saved or not
  std::string query;  // the name of its files, without dialect and ending
  uint64_t line = 1;  // In a file with several queries, the one at this line is asked.
};

struct ConsoleAnswer {
  static constexpr uint64_t kMostRows = 100'000;

  std::string query;
  std::string file;  // whose text was taken
  uint64_t line = 1;
  std::string sql;    // as it was sent
  std::string error;  // the engine's, in which case there is nothing else below
  double seconds = 0;
  uint64_t rowCount = 0;
  ResultSet rows;       // the first kMostRows
  Judgement judgement;  // against the expected result, if there is one
  bool hasParameters = false;
  std::vector<std::string> warnings;
};

// A SqlConsole asks single queries, outside any run. It keeps its engine and the loaded tables for as long as
// the data and the set-up stay the same. It is not thread-safe.
class SqlConsole {
 public:
  SqlConsole(Workspace workspace, std::vector<std::string> hostCommand);
  ~SqlConsole();
  SqlConsole(const SqlConsole&) = delete;
  SqlConsole& operator=(const SqlConsole&) = delete;

  // Waits for any run in the workspace. Throws InputError for all that a run would refuse.
  ConsoleAnswer ask(const ConsoleRequest& request, const Job& job);
  // Runs the query that was last answered once more. The profile is empty if the engine gives none.
  Profile profile(const Job& job);
  void stop();

 private:
  class LoadedEngine;

  Workspace workspace_;
  std::vector<std::string> hostCommand_;
  std::unique_ptr<LoadedEngine> engine_;
};

}  // namespace limno
