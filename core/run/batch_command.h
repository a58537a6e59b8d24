#pragma once

#include <string>

#include "harness/plan/plan.h"

namespace limno {

// Returns a shell command that runs the plan. With no file, the command contains the plan's text.
std::string batchCommand(const Plan& plan, const std::string& planFile, const std::string& workspace,
                         const std::string& label);

}  // namespace limno
