#pragma once

#include "base/temporary_folder.h"
#include "capabilities/keyword_engine.h"
#include "harness/driver.h"
#include "workspace/dataset.h"

namespace limno {

// A LoadedEngine holds a dataset in an engine, for searches that are not measured. It is not thread-safe.
class LoadedEngine {
 public:
  // Throws InputError if the engine is not ready or lacks one of the tasks.
  LoadedEngine(const std::string& name, const IndexedDataset& dataset, int radius,
               const std::vector<Task>& tasks, const Job& job);

  Answer answer(const TaskRequest& request, const Job& job) { return client_->answer(request, job).answer; }

 private:
  std::optional<TemporaryFolder> folder_;
  std::unique_ptr<KeywordEngine> engine_;
  std::unique_ptr<KeywordClient> client_;
};

}  // namespace limno
