#pragma once

#include "suites/sql/host.h"
#include "suites/sql/stage.h"

namespace limno {

// Returns true if the plan wants profiles, and the host is running and gives them.
bool wantsProfiles(const SqlStage& stage, SqlHost& host);

// Records the query's profile, from one more execution. If that would take too long, or `runs` is false, it
// records only the plan. A failure is a warning.
// Returns an empty one if the engine gives none.
Profile takeProfile(const SqlStage& stage, SqlHost& host, const SqlQuery& query, bool runs);

}  // namespace limno
