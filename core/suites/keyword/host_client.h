#pragma once

#include <string>
#include <vector>

#include "capabilities/keyword_engine.h"
#include "harness/hosting/host_channel.h"
#include "suites/keyword/graph_source.h"

namespace limno {

struct KeywordAnswer {
  Answer answer;
  Facts facts;  // how it was found
};

struct ConcurrentResult {
  uint64_t queries = 0;
  Facts percentiles;                               // such as "p95"
  std::vector<std::pair<size_t, Answer>> answers;  // each different one, with its request's place
};

// HostClient drives a keyword engine in a host. Each call has the plan's timeouts, and may throw HostFailure.
class HostClient {
 public:
  // Starts the engine.
  HostClient(const SuiteContext& context, const Setup& setup);

  const EngineFacts& facts() const { return facts_; }
  // Returns false after a failure that lost the host. The caller must then make a new client.
  bool isUsable() const { return channel_.isUsable(); }

  // Returns the imported graph's fingerprint.
  Timed<std::string> import(const GraphSource& source);
  Timed<IndexReport> index(const std::string& tablesFolder, int radius);
  Timed<KeywordAnswer> answer(const TaskRequest& request);
  Timed<ConcurrentResult> concurrently(const std::vector<TaskRequest>& requests, size_t clients);
  std::optional<uint64_t> peakMemory() { return channel_.peakMemory(); }

 private:
  const Plan& plan_;
  EngineFacts facts_;
  HostChannel channel_;
};

}  // namespace limno
