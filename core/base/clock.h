#pragma once

#include <string>

namespace limno {

// Returns the seconds since some fixed moment. The value never decreases.
double steadySeconds();

void sleepSeconds(double seconds);

// Returns the current time in UTC, such as 2026-01-31T09:47:00Z.
std::string utcTimestamp();

}  // namespace limno
