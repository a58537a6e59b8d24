#pragma once

#include <memory>

#include "capabilities/source_database.h"
#include "harness/plan/setup.h"

namespace limno {

// Starts a private server with logical replication, which listens on loopback with a random password.
std::unique_ptr<SourceDatabase> startPostgresSource(const Setup& setup, const std::string& folder,
                                                    const Job& job);

}  // namespace limno
