#include "harness/plan/plan_review.h"

#include <algorithm>
#include <filesystem>
#include <tuple>

#include "base/phrase.h"
#include "harness/plan/matrix.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/secrets.h"
#include "harness/suite.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

// The path may name a device or a pipe, which reading would hang on.
std::string reviewedFileText(const std::string& path) {
  const bool isFile = std::filesystem::is_regular_file(path);
  return fmt::format("-- {}\n{}", singleLine(path),
                     isFile ? std::string(trimmed(readTextFile(path))) : phrase("(there is no such file)"));
}

// Limno quotes or checks each part of a layout, so that runs no code of the plan's.
bool runsNoMoreThan(const Setup& setup, Setup ready) {
  std::tie(ready.name, ready.layouts, ready.price) = std::tie(setup.name, setup.layouts, setup.price);
  return setup == ready;
}

}  // namespace

std::string whatPlanWouldRun(Plan plan) {
  std::vector<std::string> parts;
  const std::vector<Setup> ready = readySetupsFor(plan.suite);
  for (const Setup& setup : setupsOfMatrix(plan)) {
    if (std::ranges::any_of(ready, [&](const Setup& one) { return runsNoMoreThan(setup, one); })) continue;
    parts.push_back(setupText(setup));
    if (!setup.sql.empty()) parts.push_back(reviewedFileText(setup.sql));
  }
  const Suite& suite = findSuite(plan.suite);
  for (auto& [name, key] : dottedKeys(suite.keys(plan))) {
    key.name = name;
    if (std::string text = key.isReviewed ? keyText(key) : ""; !text.empty())
      parts.push_back(std::move(text));
  }
  if (suite.reviewedFiles != nullptr)
    std::ranges::transform(suite.reviewedFiles(plan), std::back_inserter(parts), reviewedFileText);
  return printable(joined(parts, "\n\n"));
}

bool hasHiddenValues(const Plan& plan) {
  return std::ranges::any_of(
      plan.setups, [](const Setup& setup) { return setupText(setup).find(kHidden) != std::string::npos; });
}

bool holdsSecrets(const Plan& plan) {
  return std::ranges::any_of(plan.setups, [](const Setup& setup) {
    return setup.command.size() > 1 || !setup.environment.empty() || withoutSecrets(setup) != setup;
  });
}

}  // namespace limno
