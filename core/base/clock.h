#pragma once

#include <string>

namespace limno {

// Seconds since some fixed moment; never steps back.
double steadySeconds();

void sleepSeconds(double seconds);

// Now in UTC, as 2026-01-31T09:47:00Z.
std::string utcTimestamp();

}  // namespace limno
