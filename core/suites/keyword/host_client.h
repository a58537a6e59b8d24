#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "base/child_process.h"
#include "engines/keyword_engine.h"
#include "suites/keyword/graph_source.h"

namespace limno {

// The child died, failed or talked nonsense. It costs that measurement, not the run.
class HostFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class T>
struct Timed {
  double seconds;
  T result;
};

// A child process that holds one set-up at one scale and keeps the time itself. Each call waits for its reply
// under the job's checkpoints. After any exception, make a new one.
class HostClient {
 public:
  HostClient(std::vector<std::string> command, int threads);

  // Gives the graph's fingerprint.
  Timed<std::string> import(const GraphSource& source, const Job& job);
  Timed<IndexReport> index(const std::string& engine, int radius, const Job& job);
  Timed<TaskAnswer> answer(const TaskRequest& request, const Job& job);
  uint64_t peakMemory(const Job& job);

 private:
  template <class Read>
  auto ask(const nlohmann::ordered_json& request, const Job& job, const Read& read);

  ChildProcess child_;
};

}  // namespace limno
