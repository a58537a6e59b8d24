#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "harness/plan/setup.h"

namespace limno {

// This says which of the stream suite's set-up keys a job can follow.
struct JobAbilities {
  bool readsLog = false;
  const char* onlyGuarantee = nullptr;  // null if it has both
  std::vector<std::string> maintenanceKeys;
  bool takesBuckets = false;
};

// Returns which of the set-up's keys the job can't follow and why, or an empty text.
std::string whyNotForJob(const Setup& setup, const JobAbilities& abilities);
// Returns the set-up with this guarantee, unless it names its own.
Setup withDefaultGuarantee(Setup setup, const char* guarantee);
// Returns the chores of the set-up's maintenance policy, as resources/engines/stream/Maintenance.java takes
// them.
nlohmann::ordered_json maintenanceChores(const Setup& setup);

}  // namespace limno
