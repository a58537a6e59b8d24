#pragma once

#include <functional>

#include "harness/suite.h"

namespace limno {

// Runs the work for a sample. False after a HostFailure, which the sample then tells of. A Cancel is
// recorded, and thrown on.
bool attempt(Sample& sample, Recorder& recorder, const std::function<void()>& work);

// The peak so far, as a figure of that step. A HostFailure becomes a warning.
void addPeakMemory(const Sample& step, Recorder& recorder,
                   const std::function<std::optional<uint64_t>()>& askHost);

}  // namespace limno
