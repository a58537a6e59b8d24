#pragma once

#include "drivers/spark/formats.h"

namespace limno {

// Returns Limno's defaults with the settings for the format and the place. The set-up's own override them.
SparkSettings sessionSettings(const Setup& setup, const TableFormat& format, const LakePlace& place,
                              const std::vector<std::string>& jars, const std::string& folder);

// Returns true if Spark's executors are processes that Limno has not started.
bool runsOnCluster(const Setup& setup);

}  // namespace limno
