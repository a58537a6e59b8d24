#pragma once

#include <nlohmann/json_fwd.hpp>

#include "drivers/common/stream_sql.h"
#include "drivers/postgres/server.h"
#include "harness/driver.h"

namespace limno {

// A set-up's settings with this prefix are for its private server.
constexpr std::string_view kSinkSettings = "postgres.";

// Returns the driver of a streaming job, completed with all that follows from writing into PostgreSQL.
Driver intoPostgres(Driver driver);
// Returns why a job can't write into PostgreSQL with this set-up's keys, or an empty text.
std::string whyNoPostgresSink(const Setup& setup);
// Returns `readiness` unchanged, unless the job's engine is ready and PostgreSQL is missing.
Readiness withPostgresSink(Readiness readiness, const Setup& setup);

// A sink is where a Spark or Flink job writes: a schema of Limno's own, in the user's PostgreSQL server or in
// a private one.
class PostgresSink {
 public:
  PostgresSink(const Setup& setup, const Job& job);

  std::string version() const { return "PostgreSQL " + schema_.serverVersion(); }
  void load(const std::vector<StagedTable>& tables, const Job& job);
  // Creates an empty lineorder, and returns the description that the streaming job receives.
  nlohmann::ordered_json prepare(const StreamTask& task, const Job& job);
  // Returns the server's peak memory plus the job's, or nothing if either is unknown.
  std::optional<uint64_t> peakMemoryWith(std::optional<uint64_t> jobBytes) const;

 private:
  StreamSql sql_;
  PostgresServer server_;
  OwnSchema schema_;
  PostgresConnection session_;
  int threads_;
};

}  // namespace limno
