#pragma once

#include "capabilities/stream_engine.h"
#include "harness/hosting/host_channel.h"
#include "harness/samples/setup_facts.h"

namespace limno {

// HostedSystem runs one set-up with its dimension tables in a child process. Calls may throw HostFailure.
class HostedSystem {
 public:
  HostedSystem(const SuiteContext& context, const Setup& setup, const std::vector<StagedTable>& tables);

  bool isUsable() const { return host_ && host_->isUsable(); }
  const SetupFacts& facts() const { return facts_; }
  // Returns the seconds that a streaming job may take to start.
  double loadTimeout() const { return host_->loadTimeout(); }
  // Returns the system's words as one short line without secrets, so that they can be saved in the history.
  std::string quoted(const std::string& words) const;

  void begin(const StreamTask& task);
  void check();
  void end();
  std::optional<uint64_t> peakMemory() { return host_->peakMemory(); }
  // Nothing may be asked of the system after this.
  void stop() { host_.reset(); }

 private:
  double timeout_;
  Secrets secrets_;
  SetupFacts facts_;
  std::optional<HostChannel> host_;
};

}  // namespace limno
