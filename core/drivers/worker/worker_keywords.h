#pragma once

#include "capabilities/keyword_engine.h"
#include "harness/plan/setup.h"

namespace limno {

// Runs `command` in place of the set-up's own command.
std::unique_ptr<KeywordEngine> startWorker(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job);

}  // namespace limno
