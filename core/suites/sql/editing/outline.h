#pragma once

#include "base/job.h"
#include "harness/plan/plan.h"
#include "suites/sql/query_files.h"
#include "workspace/workspace.h"

namespace limno {

// These functions tell an editor what a `sql` plan has to work with. They throw InputError.

struct TableOutline {
  std::string name;
  std::vector<std::pair<std::string, std::string>> columns;  // each with its type
  std::string error;                                         // if it can't be read
};

// Returns none for a plan whose set-ups have existing tables.
std::vector<TableOutline> outlineTables(const Plan& plan, const Workspace& workspace, const Job& job);
// Returns none for a plan that names no ready workload.
QueryFiles queriesOfWorkload(const Plan& plan, const Job& job);

}  // namespace limno
