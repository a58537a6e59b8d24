#include "run/plan_review.h"

#include <algorithm>
#include <filesystem>

#include "base/paths.h"
#include "base/phrase.h"
#include "engines/engine.h"
#include "engines/secrets.h"
#include "run/plan_file.h"
#include "sql/query_files.h"
#include "text/strings.h"
#include "text/text_stream.h"
#include "text/toml_table.h"

namespace limno {
namespace {

// The path may name a device or a pipe, which reading would hang on.
std::string fileText(const std::string& path) {
  const bool isFile = std::filesystem::is_regular_file(path);
  return fmt::format("-- {}\n{}", singleLine(path),
                     isFile ? std::string(trimmed(readTextFile(path))) : phrase("(there is no such file)"));
}

}  // namespace

std::string whatPlanWouldRun(const Plan& plan) {
  std::vector<std::string> parts;
  const std::vector<Setup> ready = readySetupsFor(plan.suite);
  for (const Setup& setup : plan.setups) {
    if (std::ranges::count(ready, setup) > 0) continue;
    parts.push_back(setupText(setup));
    if (!setup.sql.empty()) parts.push_back(fileText(setup.sql));
  }
  if (!plan.stream.broker.address.empty())
    parts.push_back("broker.address = " + tomlString(plan.stream.broker.address));
  if (!plan.stream.dump.empty()) parts.push_back("dump = " + tomlString(plan.stream.dump));
  if (const std::string& folder = plan.sql.queryFolder; !folder.empty()) {
    parts.push_back("queries.folder = " + tomlString(folder));
    for (const std::string& file : queryFilesIn(folder)) parts.push_back(fileText(joinPath(folder, file)));
  }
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
