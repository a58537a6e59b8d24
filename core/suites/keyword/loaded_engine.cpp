#include "suites/keyword/loaded_engine.h"

#include <algorithm>

#include "base/error.h"
#include "base/parallel.h"
#include "capabilities/graph_tables.h"
#include "harness/plan/plan.h"
#include "harness/suite.h"
#include "suites/keyword/keys.h"

namespace limno {

LoadedEngine::LoadedEngine(const std::string& name, const IndexedDataset& dataset, int radius,
                           const std::vector<Task>& tasks, const Job& job) {
  Setup setup = readySetup(name);
  setup.threads = static_cast<int>(availableThreads());
  checkTakesPart(setup, kKeywordSuite);
  setup = runnableSetup(setup);
  const Driver& driver = driverOf(setup);
  const std::string folder = driver.readsTables ? folder_.emplace().path() : "";
  job.report(phrase("Loading the data into {}", name));
  engine_ = startEngine<KeywordEngine>(setup, folder, job);
  for (const Task task : tasks) {
    if (std::ranges::count(engine_->facts().tasks, task) == 0)
      throw InputError(
          phrase("the task {} is unsupported by {}; choose another with --task", taskName(task), name));
  }
  if (driver.readsTables) writeGraphTables(dataset.graph, folder, job);
  engine_->clear(job);
  engine_->load({dataset.graph, folder, radius, std::ranges::count(tasks, Task::Rank) > 0, dataset.index},
                job);
  client_ = engine_->connect(0, job);
}

}  // namespace limno
