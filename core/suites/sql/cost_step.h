#pragma once

#include <map>

#include "suites/sql/stage.h"

namespace limno {

using ScannedBytes = std::map<std::pair<std::string, std::string>, double>;  // by set-up and query

// Returns the bytes that the query has read, or nothing unless the profile has them for every table.
std::optional<double> bytesScannedIn(const Profile& profile);

// Records the cost of each query, of the workload and of a month, for each measured round of each set-up that
// has a price. Call this once the answers' judgements are final.
void recordCosts(const SqlStage& stage, const ScannedBytes& scanned);

}  // namespace limno
