#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"

namespace limno {

// Returns the keys of every suite in three tables: those that come first, those that follow the suite's data,
// and the last. They point into the plan.
std::vector<KeyTable> commonKeys(Plan& plan);
// Returns all keys that the plan can have, its suite's too. They point into the plan.
std::vector<KeyTable> keyTablesOf(Plan& plan);

// Returns the names of the keys and headings that may stand at the top of a suite's plan.
const std::vector<std::string>& topKeysOf(std::string_view suite);

}  // namespace limno
