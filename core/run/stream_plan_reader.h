#pragma once

#include <string>

#include "measure/plan.h"

namespace limno {

class TomlTable;

// The keys that only the stream suite has.
void readStreamPlan(const TomlTable& table, const std::string& planPath, Plan& plan);

}  // namespace limno
