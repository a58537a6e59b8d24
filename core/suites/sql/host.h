#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// Returns the service that answers HostedSql's requests in the child process.
std::unique_ptr<HostService> makeSqlService(const Job& job);

}  // namespace limno
