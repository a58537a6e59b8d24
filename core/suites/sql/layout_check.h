#pragma once

#include <vector>

#include "harness/plan/setup.h"
#include "tables/staged_table.h"

namespace limno {

// Throws InputError unless the set-up's layouts fit these tables and their columns.
void checkLayouts(const Setup& setup, const std::vector<StagedTable>& tables);

}  // namespace limno
