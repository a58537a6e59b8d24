#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "base/child_process.h"
#include "base/paths.h"
#include "engines/keyword_engine.h"
#include "engines/secrets.h"
#include "suites/keyword/graph_source.h"

namespace limno {

// The engine failed, talked nonsense or took too long. It costs that measurement, not the run. The message
// holds no secret.
class HostFailure : public std::runtime_error {
 public:
  HostFailure(Status how, const std::string& message) : std::runtime_error(message), status(how) {}

  Status status;
};

template <class T>
struct Timed {
  double seconds;
  T result;
};

struct Answered {
  Answer answer;
  Facts facts;  // how it was found
};

struct LoadResult {
  uint64_t queries = 0;
  Facts percentiles;                               // such as "p95"
  std::vector<std::pair<size_t, Answer>> answers;  // each different one, with its request's place
};

// A child process that holds one set-up at one scale and keeps the time itself. Each call waits for its reply
// under the job's checkpoints and the plan's timeouts, and may throw HostFailure.
class HostClient {
 public:
  // Starts the engine.
  HostClient(const SuiteContext& context, const Setup& setup);
  HostClient(const HostClient&) = delete;
  HostClient& operator=(const HostClient&) = delete;
  ~HostClient();

  const EngineFacts& facts() const { return facts_; }
  // If not, after a failure, make a new one.
  bool isSound() const { return sound_; }

  // Gives the graph's fingerprint.
  Timed<std::string> import(const GraphSource& source);
  Timed<IndexReport> index(const std::string& tablesFolder, int radius);
  Timed<Answered> answer(const TaskRequest& request);
  Timed<LoadResult> underLoad(const std::vector<TaskRequest>& requests, size_t clients);
  std::optional<uint64_t> peakMemory();

 private:
  template <class Read>
  auto ask(nlohmann::ordered_json request, double timeout, const Read& read);
  HostFailure timedOut(double timeout, const std::string& lastWords = {}) const;
  void leave();

  const SuiteContext& context_;
  bool inProcess_;
  Secrets secrets_;
  ScratchFolder folder_;
  ChildProcess child_;
  EngineFacts facts_;
  bool sound_ = true;
};

}  // namespace limno
