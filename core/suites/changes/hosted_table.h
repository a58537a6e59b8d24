#pragma once

#include <optional>

#include "harness/hosting/host_keeper.h"
#include "harness/samples/setup_facts.h"
#include "suites/changes/workload/write_sequence.h"

namespace limno {

// The files that one write has added, and all that the table then has.
struct FileFigures {
  uint64_t bytesWritten = 0;
  uint64_t filesWritten = 0;
  uint64_t dataBytes = 0;
  uint64_t metadataBytes = 0;
};

// One set-up's table, in a child process. Each call may throw HostFailure.
class HostedTable {
 public:
  HostedTable(const SuiteContext& context, const Setup& setup) : context_(context), setup_(setup) {}

  // Starts the engine, where it is not running. After a failed start, it fails at once in the same way.
  SetupFacts create(const TableShape& shape);
  // The rest need that table. They must not follow a failure, unless isRunning().
  double write(const Write& write);
  FileFigures filesOfLastWrite();
  // With no key, all of it.
  Timed<TableState> read(const std::vector<std::string>& key);
  uint64_t countKeys();

  bool isRunning() const { return host_.isRunning(); }
  std::optional<uint64_t> peakMemory() { return isRunning() ? host_->peakMemory() : std::nullopt; }

 private:
  void start();

  const SuiteContext& context_;
  const Setup& setup_;
  HostKeeper<HostChannel> host_;
  SetupFacts facts_;
};

}  // namespace limno
