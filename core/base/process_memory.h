#pragma once

#include <cstdint>

namespace limno {

// Returns the most memory that a process and its living descendants have held in RAM. This is the sum of
// their own peaks, with what they share (programs, mapped files, shared memory) counted once.
uint64_t peakMemoryOfProcessTree(int process);

}  // namespace limno
