#pragma once

#include "harness/plan/plan.h"
#include "harness/samples/profile.h"
#include "suites/sql/query_folder.h"
#include "tables/staged_table.h"

namespace limno {

// Gives each scan of the profile the layout that would serve its conditions, if the set-up can have it and
// has not yet.
void addSuggestions(Profile& profile, const Setup& setup, const SqlQuery::Text& text,
                    const std::vector<StagedTable>& tables);

// An index is added to the others, in place of those that it serves too. Any other key replaces its like.
Setup withLayoutAdded(const Setup& setup, const std::string& lines);
// Returns the plan with a copy of that set-up which has these lines. Throws InputError.
Plan withTunedTwin(Plan plan, const std::string& setup, const std::string& lines);
// Returns the name of the set-up that is such a twin already, or an empty text.
std::string tunedTwinAmong(const std::vector<Setup>& setups, const std::string& setup,
                           const std::string& lines);

// Returns whether the index starts with these columns.
bool serves(const ColumnNames& index, const ColumnNames& columns);

}  // namespace limno
