#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// The child process's side of HostedTable.
std::unique_ptr<HostService> makeChangesService(const Job& job);

}  // namespace limno
