#pragma once

#include "drivers/spark/formats.h"

namespace limno {

// Limno's defaults, the format's and the place's, and over them the set-up's own.
SparkSettings sessionSettings(const Setup& setup, const TableFormat& format, const LakePlace& place,
                              const std::vector<std::string>& jars, const std::string& folder);

// Its executors are processes that Limno has not started.
bool runsOnCluster(const Setup& setup);

}  // namespace limno
