#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/plan.h"

// These functions read and write plans as TOML. The readers throw InputError with the file and line.
namespace limno {

// Paths in the text are relative to the folder of `path`, which also gives the plan its name if it has none.
Plan parsePlan(std::string_view text, const std::string& path);

// Returns the set-ups of a plan that the history keeps, or none if the plan can't be read.
std::vector<Setup> setupsOfRecordedPlan(std::string_view text);

// Reads the named file or, if there is none, the ready plan of that name. "-" means the standard input.
Plan loadPlan(const std::string& pathOrName);

std::vector<std::string> readyPlanNames();
std::string readyPlanText(const std::string& name);
Plan readyPlan(const std::string& name);
// These two validate a value by writing it as TOML and reading it back. Their InputError names no line.
Plan checkedPlan(const Plan& plan);
Setup checkedSetup(const Setup& setup);

// Returns TOML with every default spelled out. Paths at or below `folder`, if given, are relative to it.
std::string planText(const Plan& plan, const std::string& folder = {});
// Returns the set-up's part of planText().
std::string setupText(const Setup& setup);
// Returns the text that the history keeps and the window shows.
std::string planTextWithoutSecrets(Plan plan);

}  // namespace limno
