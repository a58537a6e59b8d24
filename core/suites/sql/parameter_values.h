#pragma once

#include "suites/sql/parameters.h"

namespace limno {

using DrawnValues = std::map<std::string, std::vector<TomlValue>>;  // by parameter

// Draws up to that many values for each parameter. Those of one table come from the same rows. Throws
// InputError.
DrawnValues drawValues(const std::vector<QueryParameter>& parameters, size_t draws, uint64_t seed,
                       const std::vector<StagedTable>& tables, const Job& job);

}  // namespace limno
