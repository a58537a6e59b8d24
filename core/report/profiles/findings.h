#pragma once

#include <string>
#include <vector>

#include "harness/samples/profile.h"

namespace limno {

// Returns sentences on what slows the query, the weightiest first. Each rests on figures or operators of the
// profile alone.
std::vector<std::string> findingsOf(const Profile& profile);
// Returns the layouts for the scans that the findings blame, each as lines of a set-up. The findings end with
// these.
std::vector<std::string> suggestionsOf(const Profile& profile);

// Returns the findings without those.
std::vector<std::string> causesOf(const Profile& profile);
// Returns the operator with the most time or, where the engine does not time them, the first that a finding
// blames, or null.
const Operator* costliestOperator(const Profile& profile);

// Returns the operator's name, with its table if it has one.
std::string operatorTitle(const Operator& node);
// Returns the sum of this figure over the operators, or nothing if none of them has it.
std::optional<double> sumOf(const Profile& profile, std::optional<double> Operator::* figure);

}  // namespace limno
