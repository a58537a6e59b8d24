#pragma once

#include <optional>
#include <string>
#include <string_view>

// Each engine spells times in its own way.
namespace limno {

// Writes a point in time in UTC, midnight as its date, and any fraction of a second without zeros at its end.
// A time of day is written in UTC and without those zeros too. It gives nothing for any other text.
std::optional<std::string> usualTimeText(std::string_view text);

// Reads "P1DT2H", "1 day 02:00:00", "1 day, 2:00:00", "1 02:00:00.000" and "1-6" (years and months). A month
// counts as 30 days, as it does when PostgreSQL or DuckDB compares two intervals.
std::optional<double> secondsOfInterval(std::string_view text);

}  // namespace limno
