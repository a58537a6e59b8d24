#include <unistd.h>

#include "base/json.h"
#include "base/paths.h"
#include "capabilities/stream_engine.h"
#include "drivers/worker/command_stream.h"
#include "drivers/worker/worker_keywords.h"
#include "drivers/worker/worker_sql.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"

namespace limno {
namespace {

Readiness workerReadiness(const Setup& setup) {
  if (!setup.workingFolder.empty() && !isFolder(setup.workingFolder))
    return {.detail = phrase("there is no folder {}", setup.workingFolder)};
  const std::string& program = setup.command.front();
  const bool found = program.find('/') == std::string::npos
                         ? !findProgram(program).empty()
                         : access(joinPath(setup.workingFolder, program).c_str(), X_OK) == 0;
  return {.ready = found, .detail = found ? "" : phrase("there is no program '{}' that can be run", program)};
}

std::unique_ptr<KeywordEngine> startKeywords(const Setup& setup, const std::string& folder, const Job& job) {
  return startWorker(setup.command, setup, folder, job);
}

std::unique_ptr<SqlEngine> startSql(const Setup& setup, const std::string& folder, const Job& job) {
  return std::make_unique<WorkerSql>(setup.command, setup, folder, Json(), job);
}

}  // namespace

Driver workerDriver() {
  return {.name = "worker",
          .access = "pipe",
          .setupKeys = withStreamKeys(
              {"command", "working_folder", "environment", "sql", "settings", "layout", "prepare"}),
          .readiness = workerReadiness,
          .offers = {offerOf<KeywordEngine>(startKeywords), offerOf<SqlEngine>(startSql),
                     offerOf<StreamEngine>(startCommandStream, {.sql = commandStreamSql})}};
}

}  // namespace limno
