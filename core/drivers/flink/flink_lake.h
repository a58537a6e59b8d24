#pragma once

#include <memory>

#include "capabilities/stream_engine.h"
#include "harness/install/installation.h"

namespace limno {

// These functions are for Flink's jobs that write into Paimon and Iceberg, in a folder of Limno's own.

// Returns the installation of the jars of the set-up's format.
Installation flinkFormatInstallation(const Setup& setup);
std::unique_ptr<StreamEngine> startFlinkLakeStream(const Setup& setup, const std::string& folder,
                                                   const Job& job);
std::string flinkLakeSql();
std::string whyNoFlinkLakeStream(const Setup& setup);

}  // namespace limno
