#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>

#include "base/paths.h"
#include "base/programs.h"
#include "capabilities/stream_engine.h"
#include "harness/plan/secrets.h"
#include "harness/suite.h"

namespace limno {

// This class runs Debezium's engine in a process of its own, which forwards a source database's changes to a
// stream's input topic. One process serves stream after stream. Failures throw std::runtime_error.
class Debezium {
 public:
  static Readiness readiness();
  Debezium(const std::string& folder, const Job& job);

  void begin(const StreamTask& task, const std::map<std::string, std::string>& replication, const Job& job);
  void check(const Job& job);
  void end(const Job& job);
  // Kills the process, after a stream that has not come to its end. The next stream starts another.
  void abandon();
  uint64_t peakMemory() const;

 private:
  void ask(const nlohmann::ordered_json& request, const Job& job);

  ScratchFolder folder_;
  std::vector<std::string> command_;
  Secrets secrets_;
  std::optional<ChildProcess> process_;
  std::optional<Watchdog> watchdog_;
};

Tool debeziumTool();

}  // namespace limno
