#pragma once

#include "report/analysis.h"

namespace limno {

// These functions put a run of streams into sentences, for its verdict.
std::string streamTrust(const Analysis& run);
std::vector<std::string> streamFindings(const Analysis& run);

}  // namespace limno
