#pragma once

#include "drivers/common/lake.h"

namespace limno {

// Starts Spark in a worker, with the set-up's table format.
std::unique_ptr<Lake> startSpark(const Setup& setup, const std::string& folder, const Job& job);

}  // namespace limno
