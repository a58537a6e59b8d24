#pragma once

#include "engines/engine.h"

// Spark Structured Streaming into a table format. sparkPostgresEngine() is the same job into PostgreSQL.
namespace limno {

std::unique_ptr<StreamEngine> startSparkLakeStream(const Setup& setup, const std::string& folder,
                                                   const Job& job);
std::string sparkLakeStreamSql(const Setup& setup);
std::string whyNoSparkLakeStream(const Setup& setup);
Readiness sparkStreamReadiness(const Setup& setup);

}  // namespace limno
