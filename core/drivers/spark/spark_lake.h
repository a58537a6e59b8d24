#pragma once

#include "drivers/common/lake.h"

namespace limno {

// Spark with the set-up's table format, in a worker.
std::unique_ptr<Lake> startSpark(const Setup& setup, const std::string& folder, const Job& job);

}  // namespace limno
