#pragma once

#include <string>

#include "harness/plan/plan.h"

namespace limno {

// A shell command that runs the plan in batch. With no file, the command carries the plan's text itself.
std::string batchCommand(const Plan& plan, const std::string& planFile, const std::string& workspace,
                         const std::string& label);

}  // namespace limno
