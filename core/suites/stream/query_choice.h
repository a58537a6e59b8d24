#pragma once

#include <string>
#include <vector>

#include "harness/plan/setup.h"
#include "suites/stream/keys.h"

namespace limno {

// Returns the names of the queries to send. Throws InputError unless each set-up has them all, so that all
// set-ups do the same work.
std::vector<std::string> chosenQueries(const StreamConfig& config, const std::vector<Setup>& setups);

}  // namespace limno
