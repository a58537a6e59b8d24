#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// Returns the service that answers HostClient's requests in the child process. The job must outlive it.
std::unique_ptr<HostService> makeKeywordService(const Job& job);

}  // namespace limno
