#pragma once

#include <cstdint>
#include <string>

#include "measure/plan.h"

namespace limno {

enum class Preset : uint8_t { Quick, Thorough };

// At most `count` scales, each twice the one before: 1,000 times a power of two where the data is large
// enough.
std::vector<double> doublingScales(uint64_t records, size_t count);

// Sets the scales, repetitions and generated queries to suit data of this many records, and leaves the rest.
void applyPreset(Preset preset, uint64_t records, Plan& plan);

// A shell command that runs the plan in batch. With no file, the command carries the plan's text itself.
std::string batchCommand(const Plan& plan, const std::string& planFile, const std::string& workspace,
                         const std::string& label);

}  // namespace limno
