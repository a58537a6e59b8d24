#pragma once

#include <functional>

#include "base/job.h"
#include "harness/plan/plan.h"

namespace limno {

struct MissingSoftware {
  std::string name;
  std::string cause;
  std::function<void(const Job& job)> install;  // empty if Limno can't
};

// Returns what must be installed before the plan can run: its engines, and the suite's tools for it.
std::vector<MissingSoftware> missingSoftwareFor(const Plan& plan);
// Returns the engine that Limno would use for this capability, unless it is ready.
std::vector<MissingSoftware> missingSoftwareFor(std::string_view capability);

}  // namespace limno
