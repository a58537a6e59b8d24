#pragma once

#include <cstdint>

namespace limno {

// The most memory that a process and its living descendants have held in RAM: the sum of each one's own peak,
// with what they share (programs, mapped files, shared memory) counted once.
uint64_t peakMemoryOfFamily(int process);

}  // namespace limno
