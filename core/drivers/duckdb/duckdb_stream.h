#pragma once

#include "capabilities/stream_engine.h"
#include "harness/driver.h"

// Starts DuckDB with no stream processor in front of it. A Kafka client in its worker feeds it.
namespace limno {

std::unique_ptr<StreamEngine> startDuckdbStream(const Setup& setup, const std::string& folder,
                                                const Job& job);
std::string duckdbStreamSql(const Setup& setup);
std::string whyNoDuckdbStream(const Setup& setup);
Readiness duckdbStreamReadiness(const Setup& setup);
void installDuckdbStream(const Setup& setup, const Job& job);

}  // namespace limno
