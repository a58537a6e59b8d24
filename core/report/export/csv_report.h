#pragma once

#include <span>
#include <string>

#include "report/analysis.h"

// Columns may be added at the end, but none ever moves or goes.
namespace limno {

void writeSamplesCsv(std::span<const Analysis> runs, const std::string& path);
void writeSummaryCsv(std::span<const Analysis> runs, const std::string& path);

}  // namespace limno
