#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

// The child process's side of HostedSql.
std::unique_ptr<HostService> makeSqlService(const Job& job);

}  // namespace limno
