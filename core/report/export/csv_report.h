#pragma once

#include <span>
#include <string>

#include "report/analysis.h"

// Users rely on these files' columns. New ones may be added at the end, but none may move or be removed.
namespace limno {

void writeSamplesCsv(std::span<const Analysis> runs, const std::string& path);
void writeSummaryCsv(std::span<const Analysis> runs, const std::string& path);

}  // namespace limno
