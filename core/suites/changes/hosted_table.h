#pragma once

#include <optional>

#include "harness/hosting/host_keeper.h"
#include "harness/samples/setup_facts.h"
#include "suites/changes/workload/write_sequence.h"

namespace limno {

// FileFigures measures the files that one write has added, and all the files that the table then has.
struct FileFigures {
  uint64_t bytesWritten = 0;
  uint64_t filesWritten = 0;
  uint64_t dataBytes = 0;
  uint64_t metadataBytes = 0;
};

// HostedTable drives one set-up's table in a child process. Each call may throw HostFailure.
class HostedTable {
 public:
  HostedTable(const SuiteContext& context, const Setup& setup) : context_(context), setup_(setup) {}

  // Starts the engine first if it is not running. After a failed start, it fails at once in the same way.
  SetupFacts create(const TableShape& shape);
  // The calls below need the table from create(). After a failure, make them only if isRunning().
  double write(const Write& write);
  FileFigures filesOfLastWrite();
  // Reads the row with this key, or the whole table if the key is empty.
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
