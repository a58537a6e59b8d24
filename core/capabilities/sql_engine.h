#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/engine.h"
#include "harness/plan/setup.h"
#include "tables/answers/result_set.h"
#include "tables/staged_table.h"

namespace limno {

struct SqlFacts {
  std::string version;
  std::string storage;  // as in EngineFacts
  SetupOptions place;   // with which another engine finds the tables; none if none can
};

// The capability to load tables and answer SQL. It starts with no tables, or with the user's own, which it
// only reads.
class SqlEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "SQL";

  virtual SqlFacts facts() const = 0;
  // Comes before load(), untimed, to bring the table's files to where the engine can read them.
  virtual void fetch(StagedTable& /*table*/, const Job& /*job*/) {}
  // With its keys and statistics. This is what the `load` step times.
  virtual void load(const StagedTable& table, const Job& job) = 0;
  virtual std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) = 0;
  // Fetches every row, and keeps none.
  virtual ResultSet query(const std::string& sql, const Job& job) = 0;
};

// For engines that read CSV alone.
void refuseParquet(const StagedTable& table);
// The one value of the one row; nothing if that is no whole number.
std::optional<uint64_t> countIn(const ResultSet& result);

}  // namespace limno
