#pragma once

#include "report/analysis.h"

namespace limno {

// Returns the run's decision as Markdown, to paste into a ticket or a mail.
std::string summaryMarkdown(const Analysis& run);

}  // namespace limno
