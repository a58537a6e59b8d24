#pragma once

#include <string>

#include "measure/plan.h"

namespace limno {

class TomlTable;

// Reads the keys that are the sql suite's own, or mean something else there. The sources have been read.
void readSqlPlan(const TomlTable& table, const std::string& planPath, Plan& plan);

}  // namespace limno
