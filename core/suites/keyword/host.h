#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// The child process's side of HostClient. The job outlives it.
std::unique_ptr<HostService> makeKeywordService(const Job& job);

}  // namespace limno
