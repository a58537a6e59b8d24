#pragma once

#include "drivers/common/lake.h"

namespace limno {

// Starts a private Trino server on Iceberg tables, or connects to the one at the set-up's address.
std::unique_ptr<Lake> startTrino(const Setup& setup, const std::string& folder, const Job& job);

// Trino can't read Limno's staged files, so Spark loads them whenever Spark can reach the catalog.
bool needsSparkToLoad(const Setup& trino);

}  // namespace limno
