#include "harness/plan/setup_reader.h"

#include <algorithm>

#include "harness/driver.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

void checkEngineName(const std::string& name) {
  readySetup(name);
}

void checkNeedsNoKeys(const std::string& name) {
  if (driverOf(readySetup(name)).needsServer)
    throw InputError(phrase("{} runs on a server of yours, so it needs a [[setup]] that names that", name));
}

void checkLayoutKeys(const TomlTable& entry, const Setup& setup) {
  const char* key = setup.layouts.empty() ? "prepare" : "layout";
  if ((!setup.layouts.empty() || !setup.prepare.empty()) && !loadsOwnTables(setup))
    entry.fail(key, phrase("'{}' is only for a set-up that loads tables of its own", key));
  const auto whyNot = driverOf(setup).sqlHabits.whyNoLayout;
  for (const auto& [table, own] : setup.layouts) {
    if (const std::string cause = whyNot == nullptr ? "" : whyNot(setup, layoutOf(setup.layouts, table));
        !cause.empty())
      entry.fail("layout", fmt::format("{}: {}", tomlKey({"layout", table}), cause));
  }
}

void checkTogether(const TomlTable& entry, const Setup& setup) {
  for (const auto& [name, value] : setup.environment) {
    if (name.empty() || name.find_first_not_of(kVariableLetters) != std::string::npos)
      entry.fail("environment",
                 phrase("'{}' is no name for a variable: use letters, digits and _", excerpt(name)));
  }
  const Driver& driver = driverOf(setup);
  if (const std::string format = formatOf(setup);
      !format.empty() && std::ranges::count(driver.formats, format) == 0)
    entry.fail("format", withSuggestion(phrase("{} has no format '{}'", driver.name, excerpt(format)), format,
                                        driver.formats));
  try {
    if (driver.checkSetup != nullptr) driver.checkSetup(setup);
  } catch (const InputError& error) {
    entry.fail("", error.what());
  }
  checkLayoutKeys(entry, setup);
}

void readSetupKeys(const TomlTable& entry, const std::string& planPath, Setup& setup) {
  const std::vector<Key> keys = setupKeysOf(setup);
  for (const Key& key : keys) {
    if (entry.has(key.name) && !driverOf(setup).takes(key.name))
      entry.fail(key.name, phrase("the engine '{}' takes no '{}'", excerpt(setup.engine), key.name));
  }
  readKeys(keys, entry, planPath);
  dropEmptyOptions(setup);
  checkTogether(entry, setup);
}

Setup readSetup(const TomlTable& entry, const std::string& planPath) {
  Setup setup;
  entry.readCommand("command", setup.command);
  setup.engine = setup.command.empty() ? drivers().front().name : commandDriver().name;
  // A worker may have any name, also that of one of Limno's own engines.
  entry.read("engine", setup.engine, [&](const std::string& name) {
    if (setup.command.empty()) checkEngineName(name);
  });
  setup.name = setup.engine;
  if (setup.command.empty()) setup = readySetup(setup.name);
  entry.read("name", setup.name);
  if (!setup.command.empty()) setup.workingFolder = pathInPlan(".", planPath);
  readSetupKeys(entry, planPath, setup);
  return setup;
}

}  // namespace

Setup withKeys(Setup setup, const std::string& lines) {
  Setup any;
  const toml::table document = parseToml(lines, "");
  readSetupKeys(TomlTable(document, "", namesOf(setupKeysOf(any))), "", setup);
  return setup;
}

void readSetups(const TomlTable& plan, const std::string& planPath, std::vector<Setup>& setups) {
  if (!plan.has("engines") && !plan.has("setup")) return;
  setups.clear();
  std::vector<std::string> engineNames;
  plan.read("engines", engineNames, checkNeedsNoKeys);
  for (const std::string& name : engineNames) setups.push_back(readySetup(name));
  Setup any;
  std::vector<std::string> keys = namesOf(setupKeysOf(any));
  keys.insert(keys.begin(), {"name", "engine"});
  for (const TomlTable& entry : plan.tables("setup", keys)) {
    Setup setup = readSetup(entry, planPath);
    if (std::ranges::find(setups, setup.name, &Setup::name) != setups.end())
      entry.fail("name", phrase("two set-ups are called '{}'", excerpt(setup.name)));
    setups.push_back(std::move(setup));
  }
  if (setups.empty()) plan.fail("engines", phrase("the plan names no engine"));
}

}  // namespace limno
