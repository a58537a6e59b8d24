#pragma once

#include "drivers/common/lake.h"

namespace limno {

// Starts a private Trino server, or connects to the one at the set-up's address.
std::unique_ptr<Lake> startTrino(const Setup& setup, const std::string& folder, const Job& job);

// Trino can't read Limno's staged files, so Spark loads them whenever Spark can reach the catalog.
bool needsSparkToLoad(const Setup& trino);
// Returns whether no catalog lists the tables, so that a private server must be told of each.
bool registersTables(const Setup& trino);

}  // namespace limno
