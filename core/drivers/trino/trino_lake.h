#pragma once

#include "drivers/common/lake.h"

namespace limno {

// Trino on Iceberg: a private server, or the one at the set-up's address.
std::unique_ptr<Lake> startTrino(const Setup& setup, const std::string& folder, const Job& job);

// Trino can't read our files, so Spark loads them wherever it can reach the catalog.
bool needsSparkToLoad(const Setup& trino);

}  // namespace limno
