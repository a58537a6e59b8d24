#pragma once

#include <optional>
#include <string>

#include "tables/sql/tokens.h"

namespace limno {

// Throws InputError unless Limno knows this dialect, and so can translate from and into it.
void checkDialectName(const std::string& name);
// Returns how the dialect or engine of this name quotes, or nothing for an unknown name.
std::optional<SqlQuoting> quotingOfDialect(const std::string& name);
// In such a dialect, "north" is a literal.
bool quotesNamesWithBackticks(const std::string& dialect);

}  // namespace limno
