#pragma once

#include <memory>

#include "suites/hosting/host.h"

namespace limno {

// The child process's side of HostedSql.
std::unique_ptr<HostService> makeSqlService(const Job& job);

}  // namespace limno
