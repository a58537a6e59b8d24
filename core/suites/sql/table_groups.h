#pragma once

#include <vector>

#include "harness/plan/plan.h"

namespace limno {

// A set-up, and those that query the very tables that it has loaded, while it holds them.
struct TableGroup {
  Setup owner;
  std::vector<Setup> followers;
};

// Each set-up with its threads and buckets. Throws InputError for one that can't take part.
std::vector<TableGroup> tableGroupsOf(const Plan& plan);

// As its engine takes it. `place` is where the owner has put the tables.
Setup joinedTo(Setup follower, const Setup& owner, const SetupOptions& place);

}  // namespace limno
