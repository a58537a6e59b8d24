#pragma once

#include "harness/plan/key.h"
#include "harness/plan/plan.h"

namespace limno {

// Returns all keys that the plan can have, its suite's too. They point into the plan.
std::vector<KeyTable> keyTablesOf(Plan& plan);

// Returns the page docs/plan-keys.md.
std::string keyReference();

}  // namespace limno
