#pragma once

#include "suites/sql/tuning/tuner.h"

namespace limno {

// Judges a run of the two set-ups. The queries were chosen before it, so its intervals owe nothing to that
// choice.
Confirmation confirmationOf(const Analysis& run, const std::string& base, const std::string& tuned,
                            const std::set<std::string>& aimedAt, double timeout);

}  // namespace limno
