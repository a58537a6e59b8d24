#pragma once

#include "harness/suite.h"

namespace limno {

// Returns at most `count` scales, each twice the one before: 1,000 times a power of two where the data is
// large enough.
std::vector<double> doublingScales(uint64_t records, size_t count);

void applyKeywordPreset(Preset preset, uint64_t records, Plan& plan);

}  // namespace limno
