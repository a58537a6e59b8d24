#pragma once

#include "suites/keyword/stage.h"

namespace limno {

// Loads the stage into a set-up and asks its first query of each task, recording nothing. Throws InputError
// if any of that fails or is wrong. Gives the warnings.
std::vector<std::string> checkSetupRuns(const SuiteContext& context, const Setup& setup, Stage stage);

}  // namespace limno
