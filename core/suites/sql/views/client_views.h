#pragma once

#include "report/analysis.h"
#include "report/section.h"

namespace limno {

// Returns the table of all scales, and charts of latency against throughput at this one. It is empty without
// concurrency.
Section clientsSection(const Analysis& run, double scale);
// Returns each set-up's throughput with the most clients, or an empty text.
std::string clientsSentence(const Analysis& run, double scale);

}  // namespace limno
