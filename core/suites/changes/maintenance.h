#pragma once

#include <optional>
#include <vector>

#include "capabilities/change_engine.h"
#include "harness/plan/setup.h"
#include "harness/samples/sample.h"

namespace limno {

struct MaintenanceTask {
  WriteKind kind;
  const char* name;  // the group of its samples
};

struct TableAge {
  int round = 0;
  std::optional<LiveFiles> live;  // nothing if the engine doesn't tell
  uint64_t dataBytes = 0;         // with those of old versions
};

// Returns the tasks of the set-up's policy, in the order in which they run.
std::vector<MaintenanceTask> maintenanceOf(const Setup& setup);
// Returns nothing if only a threshold could make the task due, and the engine doesn't tell its figures.
std::optional<bool> isDue(const MaintenanceTask& task, const Setup& setup, const TableAge& age);

// Returns the sum of an ageing table's writes, maintenance and reads from round 1 on, in which each read
// counts `reads` times. Returns nothing if any of them went wrong or is unsupported, or a write was not
// checked.
std::optional<Sample> totalCostOf(const std::vector<Sample>& samples, Sample blank, double reads);

}  // namespace limno
