#pragma once

#include "harness/plan/setup.h"
#include "tables/staged_table.h"

namespace limno {

// Sends the rows of a CSV table to the set-up's `load_address`, as StarRocks' Stream Load. Throws EngineError
// unless the server has taken every row.
void streamLoad(const Setup& setup, const std::string& schema, const StagedTable& table, const Job& job);

}  // namespace limno
