#pragma once

#include "harness/driver.h"

namespace limno {

// Returns the changes suite as an offer of a driver that offers SQL and can write by it. Its SQL is the file
// of its dialect in resources/engines/changes, or else standard.sql and the set-up's own file.
// `adapt` may fit the set-up to taking changes before the engine starts.
Offer changesBySql(std::vector<Setup> (*setups)() = nullptr, Setup (*adapt)(Setup setup) = nullptr);

}  // namespace limno
