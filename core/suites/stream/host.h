#pragma once

#include <memory>

#include "harness/hosting/host.h"

namespace limno {

std::unique_ptr<HostService> makeStreamService(const Job& job);

}  // namespace limno
