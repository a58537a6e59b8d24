#pragma once

#include "capabilities/sql_engine.h"

namespace limno {

// Starts a worker that keeps the tables in ClickHouse's own format, within itself or on the set-up's server.
std::unique_ptr<SqlEngine> startMergeTree(const std::vector<std::string>& command, const Setup& setup,
                                          const std::string& folder, const Job& job);

}  // namespace limno
