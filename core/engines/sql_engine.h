#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/job.h"
#include "engines/engine_error.h"
#include "measure/setup.h"
#include "sql/result_set.h"
#include "sql/staged_table.h"

namespace limno {

struct SqlFacts {
  std::string version;
  std::string storage;  // as in EngineFacts
  SetupOptions place;   // with which another engine finds the tables; none if none can
};

// The capability to load tables and answer SQL. It starts with no tables, or with the user's own, which it
// only reads. Its destructor takes away all that it has made. After any exception but an EngineError, nothing
// but recover() may be asked of it.
class SqlEngine {
 public:
  SqlEngine() = default;
  SqlEngine(const SqlEngine&) = delete;
  SqlEngine& operator=(const SqlEngine&) = delete;
  virtual ~SqlEngine() = default;

  virtual SqlFacts facts() const = 0;
  // Comes before load(), untimed, to bring the table's files to where the engine can read them.
  virtual void fetch(StagedTable& /*table*/, const Job& /*job*/) {}
  // With its keys and statistics. This is what the `load` step times.
  virtual void load(const StagedTable& table, const Job& job) = 0;
  virtual std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) = 0;
  // Fetches every row, and keeps none.
  virtual ResultSet query(const std::string& sql, const Job& job) = 0;
  // Stops the statement that a deadline or Cancel cut short. True if the engine can go on.
  virtual bool recover(const Job& /*job*/) { return false; }
  // Of the processes that hold the data; nothing where Limno can't see them.
  virtual std::optional<uint64_t> peakMemory() const = 0;
  // The end of its error output, to go with a failure.
  virtual std::string lastWords() { return {}; }
};

// For engines that read CSV alone.
void refuseParquet(const StagedTable& table);
// The one value of the one row; nothing if that is no whole number.
std::optional<uint64_t> countIn(const ResultSet& result);

}  // namespace limno
