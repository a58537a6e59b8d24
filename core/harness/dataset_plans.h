#pragma once

#include "harness/plan/plan.h"
#include "tables/table_source.h"
#include "workspace/dataset.h"
#include "workspace/workspace.h"

namespace limno {

// Returns the plan with the files of its dataset as its sources, and with the dataset's keys on how to read
// them. Any other plan, and one whose suite takes the dataset as a graph, stays as it is. Throws InputError.
Plan withDatasetFiles(Plan plan, const Workspace& workspace, const Job& job);

// Returns the dataset's [[table]] entries, with the choice of a header that was made at its import.
std::vector<TableSource> declaredTablesOf(const DatasetInfo& dataset, const Job& job);

}  // namespace limno
