#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

// Returns what a run found, in a few plain sentences. The first says whether its figures can be trusted.
std::vector<std::string> verdictOf(const Analysis& run);

// These are its first sentence, the reasons for doubt that come before the figures, and those that follow
// them.
std::string trustSentence(const Analysis& run);
std::vector<std::string> doubtsAbout(const Analysis& run);
std::vector<std::string> noticesOf(const Analysis& run);
// Returns a line for each step that was wrong, failed or timed out, with the reason.
std::vector<std::string> problemsOf(const Analysis& run);

}  // namespace limno
