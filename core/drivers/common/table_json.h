#pragma once

#include <nlohmann/json_fwd.hpp>

#include "harness/plan/setup.h"
#include "tables/staged_table.h"

namespace limno {

// Returns the table with its layout, as docs/workers.md has it.
nlohmann::ordered_json tableWithLayout(const StagedTable& table, const Layouts& layouts);

}  // namespace limno
