#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/plan.h"

// Plans as TOML. Readers throw InputError with the file and line.
namespace limno {

// Paths in the text are relative to the folder of `path`, which also gives the plan its name if it has none.
Plan parsePlan(std::string_view text, const std::string& path);

// A file or, if there is none of that name, a ready plan; "-" is the standard input.
Plan loadPlan(const std::string& pathOrName);

std::vector<std::string> readyPlanNames();
std::string readyPlanText(const std::string& name);
Plan readyPlan(const std::string& name);
// As its text would give it back. The InputError names no line.
Plan checkedPlan(const Plan& plan);
Setup checkedSetup(const Setup& setup);

// With every default spelled out. Paths at or below `folder`, if one is given, are written relative to it.
std::string planText(const Plan& plan, const std::string& folder = {});
// The set-up's part of that text.
std::string setupText(const Setup& setup);
// As the history keeps it, and the window shows it.
std::string planTextWithoutSecrets(Plan plan);

}  // namespace limno
