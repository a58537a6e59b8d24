#pragma once

#include <string>
#include <vector>

#include "report/analysis.h"
#include "report/table.h"

namespace limno {

using Profiles = std::vector<const Profile*>;

// Returns the run's profiles at this scale, in the order of the set-ups' names. An empty query means all.
Profiles profilesOf(const Analysis& run, double scale, const std::string& query = {});
// Returns null if there is none.
const Profile* profileOf(const Analysis& run, const std::string& setup, double scale,
                         const std::string& query);
std::vector<std::string> profiledQueries(const Analysis& run);

// The table has a column for each profile, with its query's measured times and the sums of its figures.
Table profileTotalsTable(const Analysis& run, const Profiles& profiles);
// The table has only the columns that the profile fills, and marks its costliest operator.
Table operatorsTable(const Profile& profile);
// The table has a row for each finding of that many profiles, the slowest query first.
Table findingsTable(const Analysis& run, Profiles profiles, size_t mostProfiles);

// Returns the profiles with their findings.
nlohmann::ordered_json profilesJson(const Profiles& profiles);

}  // namespace limno
