#pragma once

#include <string>
#include <vector>

#include "report/table.h"

// These functions make text fit a terminal of 100 columns.
namespace limno {

constexpr size_t kWidestCell = 36;

// Returns each sentence on lines of its own, broken between words.
std::string wrappedLines(const std::vector<std::string>& sentences);

// Leaves out the empty columns, and then the last ones until the rest fit. A column that tells of a problem
// stays.
std::string narrowTableText(Table table);

}  // namespace limno
