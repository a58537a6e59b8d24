#pragma once

#include <nlohmann/json_fwd.hpp>

#include "drivers/common/stream_sql.h"
#include "drivers/postgres/server.h"
#include "harness/driver.h"

namespace limno {

// The prefix of a set-up's settings that are for its private server.
constexpr std::string_view kSinkSettings = "postgres.";

// Throws InputError for keys that don't go together.
void checkPostgresSink(const Setup& setup);
// That of the job's own engine, unless PostgreSQL is missing.
Readiness withPostgresSink(Readiness readiness, const Setup& setup);

// The PostgreSQL that a Spark or Flink job writes into: a schema of Limno's own in the user's server, or in a
// private one.
class PostgresSink {
 public:
  PostgresSink(const Setup& setup, const Job& job);

  std::string version() const { return "PostgreSQL " + schema_.serverVersion(); }
  void load(const std::vector<StagedTable>& tables, const Job& job);
  // Makes an empty lineorder, and gives what its job is told.
  nlohmann::ordered_json prepare(const StreamTask& task, const Job& job);
  // With the job's own.
  std::optional<uint64_t> peakMemoryWith(std::optional<uint64_t> jobBytes) const;

 private:
  StreamSql sql_;
  PostgresServer server_;
  OwnSchema schema_;
  PostgresConnection session_;
  int threads_;
};

}  // namespace limno
