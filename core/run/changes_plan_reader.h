#pragma once

#include <string>

#include "measure/plan.h"

namespace limno {

class TomlTable;

// The keys that only the changes suite has.
void readChangesPlan(const TomlTable& table, const std::string& planPath, Plan& plan);

}  // namespace limno
