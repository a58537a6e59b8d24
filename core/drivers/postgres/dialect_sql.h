#pragma once

#include "capabilities/sql_engine.h"

namespace limno {

// These systems speak PostgreSQL's protocol, but have neither its storage nor most of its settings.
struct PostgresDialect {
  bool takesDecimalDigits = true;
  std::string afterWriting;  // makes the rows that were written visible
  std::string tableBytes;    // with {} for the table's name as a literal
};

PostgresDialect risingWaveDialect();
PostgresDialect materializeDialect();

std::unique_ptr<SqlEngine> startPostgresDialect(const PostgresDialect& dialect, const Setup& setup,
                                                const std::string& folder, const Job& job);

}  // namespace limno
