#pragma once

#include <optional>

#include "capabilities/sql_engine.h"
#include "harness/hosting/host_keeper.h"

namespace limno {

struct SqlAnswer {
  ResultSet rows;
  int batch;  // the calls that its time is the mean of
};

// HostedSql runs one set-up in a child process. If the child is lost, a new one reloads the tables, untimed.
// If that fails too, every later call fails at once in the same way. Each call may throw HostFailure.
class HostedSql {
 public:
  // The tables must outlive this object.
  HostedSql(const SuiteContext& context, Setup setup, const std::vector<StagedTable>& tables)
      : context_(context), setup_(std::move(setup)), tables_(tables) {}

  const SqlFacts& start();
  // Returns the table's size in bytes, if Limno can see it. Call start() first.
  Timed<std::optional<uint64_t>> load(const StagedTable& table);
  const SqlFacts& withTables();
  Timed<SqlAnswer> query(const std::string& sql, double timeout);
  // Returns nothing if the child process has been lost.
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
