#pragma once

#include <optional>

namespace limno {

// Each time here is the user and system time of all threads, in seconds.
double ownCpuSeconds();
// Returns nothing except on Linux.
std::optional<double> cpuSecondsOf(int process);

// Its times count in ticks of 10 ms.
struct ProcessStatus {
  bool hasEnded = false;
  int parent = 0;
  int group = 0;
  double ownSeconds = 0;
  double endedChildrensSeconds = 0;
};

// Returns nothing except on Linux.
std::optional<ProcessStatus> processStatusOf(int process);

}  // namespace limno
