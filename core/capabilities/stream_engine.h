#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <vector>

#include "capabilities/sql_engine.h"
#include "harness/engine.h"

namespace limno {

// One stream, for a system to take in.
struct StreamTask {
  std::string brokers;
  std::string input;  // topics
  std::string output;
  int partitions = 1;  // of the input
  double batchWindow = 1;
};

// The capability to read events from one topic into the table lineorder, and to tell of its commits and
// answers on another. docs/stream-systems.md has the messages.
class StreamEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "streams";

  virtual SqlFacts facts() const = 0;
  // The dimension tables: once, before the first stream.
  virtual void load(const std::vector<StagedTable>& tables, const Job& job) = 0;
  // With an empty lineorder. It goes on in the background.
  virtual void begin(const StreamTask& task, const Job& job) = 0;
  // Throws if that has stopped.
  virtual void check(const Job& job) = 0;
  virtual void end(const Job& job) = 0;
};

nlohmann::ordered_json taskToJson(const StreamTask& task);
StreamTask taskFromJson(const nlohmann::ordered_json& json);

}  // namespace limno
