#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// Returns the service that answers HostedTable's requests in the child process.
std::unique_ptr<HostService> makeChangesService(const Job& job);

}  // namespace limno
