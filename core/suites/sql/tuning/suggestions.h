#pragma once

#include "harness/plan/setup.h"
#include "harness/samples/profile.h"
#include "suites/sql/query_folder.h"
#include "tables/staged_table.h"

namespace limno {

// Gives each scan of the profile the layout that would serve its conditions, if the set-up can have it and
// has not yet.
void addSuggestions(Profile& profile, const Setup& setup, const SqlQuery::Text& text,
                    const std::vector<StagedTable>& tables);

// Returns whether the index starts with these columns.
bool serves(const ColumnNames& index, const ColumnNames& columns);

}  // namespace limno
