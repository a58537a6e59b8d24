#pragma once

#include <string>
#include <vector>

#include "harness/plan/setup.h"

namespace limno {

class TomlTable;

// Reads a plan's `engines` and [[setup]], and leaves `setups` alone if it has neither.
void readSetups(const TomlTable& plan, const std::string& planPath, std::vector<Setup>& setups);

// Returns the set-up with these lines of a [[setup]] read over it. Its InputError names no line.
Setup withKeys(Setup setup, const std::string& lines);

}  // namespace limno
