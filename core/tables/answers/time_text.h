#pragma once

#include <optional>
#include <string>
#include <string_view>

// Each engine spells times in its own way.
namespace limno {

// Returns a timestamp or a time of day in one standard form, or nothing for any other text. The form is in
// UTC, has no trailing zeros in a fraction of a second, and writes a timestamp at midnight as its date.
std::optional<std::string> usualTimeText(std::string_view text);

// Reads "P1DT2H", "1 day 02:00:00", "1 day, 2:00:00", "1 02:00:00.000" and "1-6" (years and months). A month
// counts as 30 days, as it does when PostgreSQL or DuckDB compares two intervals.
std::optional<double> secondsOfInterval(std::string_view text);

}  // namespace limno
