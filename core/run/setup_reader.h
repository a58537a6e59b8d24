#pragma once

#include <string>
#include <vector>

#include "measure/setup.h"

namespace limno {

class TomlTable;

// Reads a plan's `engines` and [[setup]], and leaves `setups` alone if it has neither.
void readSetups(const TomlTable& plan, const std::string& planPath, std::vector<Setup>& setups);

// A path as the plan means it: relative to its own folder. Empty stays empty.
std::string pathInPlan(const std::string& path, const std::string& planPath);

}  // namespace limno
