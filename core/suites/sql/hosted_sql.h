#pragma once

#include <optional>

#include "capabilities/sql_engine.h"
#include "harness/hosting/host_keeper.h"

namespace limno {

struct SqlAnswer {
  ResultSet rows;
  int batch;  // the calls that its time is the mean of
};

// One set-up with its tables, in a child process. After a child is lost, a new one loads them again, untimed.
// If that fails too, every later call fails at once in the same way. Each call may throw HostFailure.
class HostedSql {
 public:
  // The tables outlive it.
  HostedSql(const SuiteContext& context, Setup setup, const std::vector<StagedTable>& tables)
      : context_(context), setup_(std::move(setup)), tables_(tables) {}

  const SqlFacts& start();
  // After start(). Gives the table's bytes, where Limno can see them.
  Timed<std::optional<uint64_t>> load(const StagedTable& table);
  const SqlFacts& withTables();
  Timed<SqlAnswer> query(const std::string& sql, double timeout);
  // Nothing if it has been lost.
  std::optional<uint64_t> peakMemory();
  double loadTimeout() const { return host_->loadTimeout(); }

 private:
  const SuiteContext& context_;
  Setup setup_;
  const std::vector<StagedTable>& tables_;
  HostKeeper<HostChannel> host_;
  SqlFacts facts_;
};

}  // namespace limno
