#pragma once

#include <nlohmann/json_fwd.hpp>

#include "suites/sql/tuning/tuner.h"

namespace limno {

// Returns each set-up's tries, gain and price, and then the plan if any gain is confirmed. It holds no
// secret.
std::string tuningText(const Tuning& tuning, bool showsPlan = true);
nlohmann::ordered_json tuningJson(const Tuning& tuning);

}  // namespace limno
