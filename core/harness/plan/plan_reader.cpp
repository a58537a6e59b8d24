#include <algorithm>

#include "base/paths.h"
#include "base/resources.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_keys.h"
#include "harness/suite.h"
#include "text/strings.h"
#include "text/text_stream.h"
#include "text/toml_table.h"

namespace limno {
namespace {

void refuseKeysOfOtherSuites(const TomlTable& top, const std::string& suite) {
  const std::vector<std::string>& own = topKeysOf(suite);
  for (const Suite& other : suites()) {
    for (const std::string& key : topKeysOf(other.name)) {
      if (top.has(key) && std::ranges::count(own, key) == 0)
        top.fail(key,
                 phrase("'{}' is not for the {} suite; it goes with suite = \"{}\"", key, suite, other.name));
    }
  }
}

}  // namespace

Plan parsePlan(std::string_view text, const std::string& path) {
  const toml::table document = parseToml(text, path);
  std::vector<std::string> known;
  for (const Suite& suite : suites()) std::ranges::copy(topKeysOf(suite.name), std::back_inserter(known));
  const TomlTable top(document, path, known);

  std::string suite = defaultSuiteName();
  top.read("suite", suite, [](const std::string& name) { findSuite(name); });
  refuseKeysOfOtherSuites(top, suite);
  Plan plan = emptyPlan(suite);
  if (!path.empty()) plan.name = baseName(path);
  for (const KeyTable& declared : keyTablesOf(plan)) {
    for (const TomlTable& table :
         declared.name.empty() ? std::vector{top} : top.tables(declared.name, namesOf(declared.keys))) {
      if (declared.before != nullptr) declared.before(table, plan);
      readKeys(declared.keys, table, path);
      if (declared.after != nullptr) declared.after(table, plan);
    }
  }
  return plan;
}

std::vector<Setup> setupsOfRecordedPlan(std::string_view text) {
  try {
    return parsePlan(text, {}).setups;
  } catch (const InputError&) {
    return {};
  }
}

Plan loadPlan(const std::string& pathOrName) {
  if (pathOrName == "-") return parsePlan(readTextFile("/dev/stdin"), "stdin");
  const bool isFile = pathExists(pathOrName) && !isFolder(pathOrName);
  if (!isFile && pathOrName.find_first_of("./") == std::string::npos) return readyPlan(pathOrName);
  const std::string text = readTextFile(pathOrName);
  if (trimmed(text).empty()) throw InputError({pathOrName}, phrase("is empty"));
  return parsePlan(text, pathOrName);
}

std::vector<std::string> readyPlanNames() {
  std::vector<std::string> names;
  for (const Resource& resource : resources()) {
    if (resource.name.starts_with("plans/")) names.push_back(baseName(std::string(resource.name)));
  }
  return names;
}

std::string readyPlanText(const std::string& name) {
  const std::string_view text = resourceText("plans/" + name + ".toml");
  if (!text.empty()) return std::string(text);
  throw InputError(withSuggestion(phrase("there is no plan file or ready plan '{}'", excerpt(name)), name,
                                  readyPlanNames()));
}

Plan readyPlan(const std::string& name) {
  return parsePlan(readyPlanText(name), name);
}

Plan checkedPlan(const Plan& plan) {
  return parsePlan(planText(plan), "");
}

Setup checkedSetup(const Setup& setup) {
  Plan plan;
  plan.setups = {setup};
  return checkedPlan(plan).setups.front();
}

}  // namespace limno
