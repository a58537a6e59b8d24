#pragma once

#include "suites/sql/editing/console.h"

namespace limno {

std::string expectedPathOf(const std::string& folder, const std::string& query);

// Saves the answer as its query's expected result, in place of any other. Throws InputError, and changes
// nothing, if the file would not read back as this answer.
void keepAsExpected(const ConsoleAnswer& answer, const std::string& folder);

}  // namespace limno
