#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/job.h"
#include "ease/rank.h"
#include "measure/sample.h"

namespace limno {

struct IndexReport {
  uint64_t bytes = 0;
  std::string regionsHash;  // hashOfCenters(), from an engine that finds regions
  Facts facts;
};

struct TaskRequest {
  std::string task;
  RankQuery query;
};

struct TaskAnswer {
  std::vector<RankedAnswer> rows;
  Facts facts;  // how it was found; no part of the answer
};

// The capability to answer keyword tasks. An engine must not keep answers from one call to the next.
class KeywordEngine {
 public:
  KeywordEngine() = default;
  KeywordEngine(const KeywordEngine&) = delete;
  KeywordEngine& operator=(const KeywordEngine&) = delete;
  virtual ~KeywordEngine() = default;

  // Called once, before the others. This is what the `index` step times.
  virtual void load(const Graph& graph, int radius, const Job& job) = 0;
  virtual IndexReport describeIndex() const = 0;
  // The task is one of those that the engine lists.
  virtual TaskAnswer answer(const TaskRequest& request, const Job& job) = 0;
};

std::string hashOfCenters(const std::vector<NodeId>& centers);

std::vector<std::string> keywordTasks();

// Throws InputError for an unknown task.
void checkTaskName(const std::string& task);

}  // namespace limno
