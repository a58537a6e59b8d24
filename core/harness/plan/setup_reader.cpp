#include "harness/plan/setup_reader.h"

#include <algorithm>

#include "base/parallel.h"
#include "harness/driver.h"
#include "harness/install/installation.h"
#include "harness/plan/key.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_keys.h"
#include "text/strings.h"
#include "text/toml_table.h"

namespace limno {
namespace {

std::vector<std::string> engineKeys() {
  std::vector<std::string> keys{"version",        "sql",         "connection", "command",
                                "working_folder", "environment", "settings"};
  for (const SetupOption& option : setupOptions()) keys.emplace_back(option.key);
  return keys;
}

void checkEngineName(const std::string& name) {
  readySetup(name);
}

void checkWorkerName(const std::string& name) {
  if (std::ranges::count(readySetups(), name, &Setup::name) > 0)
    throw InputError(phrase("'{}' is one of Limno's own engines, which take no command", name));
}

void readOptions(const TomlTable& entry, const std::string& planPath, Setup& setup) {
  for (const SetupOption& option : setupOptions()) {
    if (!entry.has(option.key)) continue;
    std::string& value = setup.options[std::string(option.key)];
    if (option.kind == SetupOption::Kind::Buckets) {
      value = std::to_string(entry.wholeNumber(option.key, {0, kMostBuckets}).value_or(0));
      continue;
    }
    entry.read(option.key, value, option.check);
    if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0)
      entry.fail(option.key, withSuggestion(phrase("'{}' can't be '{}'", option.key, excerpt(value)), value,
                                            option.choices));
    if (option.holdsPath(value)) value = pathInPlan(value, planPath);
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
}

void readEnvironment(const TomlTable& entry, Setup& setup) {
  entry.read("environment", setup.environment);
  for (const auto& [name, value] : setup.environment) {
    if (name.empty() || name.find_first_not_of(kVariableLetters) != std::string::npos)
      entry.fail("environment",
                 phrase("'{}' is no name for a variable: use letters, digits and _", excerpt(name)));
  }
}

Setup readSetup(const TomlTable& entry, const std::string& planPath) {
  Setup setup;
  entry.readCommand("command", setup.command);
  setup.engine = setup.command.empty() ? drivers().front().name : commandDriver().name;
  entry.read("engine", setup.engine, setup.command.empty() ? checkEngineName : checkWorkerName);
  setup.name = setup.engine;
  if (setup.command.empty()) setup = readySetup(setup.name);
  entry.read("name", setup.name);
  for (const std::string& key : engineKeys()) {
    if (entry.has(key) && !driverOf(setup).takes(key))
      entry.fail(key, phrase("the engine '{}' takes no '{}'", excerpt(setup.engine), key));
  }

  if (entry.has("threads")) entry.read("threads", setup.threads.emplace(), {0, kMostThreads});
  entry.read("version", setup.version, checkVersion);
  entry.read("connection", setup.connection, [&](const std::string& text) {
    if (!isVariable(text)) driverOf(setup).connection.split(text);
  });
  entry.read("settings", setup.settings);
  readEnvironment(entry, setup);
  entry.read("sql", setup.sql);
  setup.sql = pathInPlan(setup.sql, planPath);
  if (!setup.command.empty()) setup.workingFolder = ".";
  entry.read("working_folder", setup.workingFolder);
  setup.workingFolder = pathInPlan(setup.workingFolder, planPath);
  readOptions(entry, planPath, setup);
  return setup;
}

}  // namespace

void readSetups(const TomlTable& plan, const std::string& planPath, std::vector<Setup>& setups) {
  if (!plan.has("engines") && !plan.has("setup")) return;
  setups.clear();
  std::vector<std::string> engineNames;
  plan.read("engines", engineNames, checkEngineName);
  for (const std::string& name : engineNames) setups.push_back(readySetup(name));
  std::vector<std::string> keys = engineKeys();
  keys.insert(keys.begin(), {"name", "engine", "threads"});
  for (const TomlTable& entry : plan.tables("setup", keys)) {
    Setup setup = readSetup(entry, planPath);
    if (std::ranges::find(setups, setup.name, &Setup::name) != setups.end())
      entry.fail("name", phrase("two set-ups are called '{}'", excerpt(setup.name)));
    setups.push_back(std::move(setup));
  }
  if (setups.empty()) plan.fail("engines", phrase("the plan names no engine"));
}

}  // namespace limno
