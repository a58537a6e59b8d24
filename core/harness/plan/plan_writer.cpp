#include "harness/plan/plan_writer.h"

#include "harness/plan/plan_file.h"
#include "harness/plan/plan_keys.h"
#include "harness/plan/secrets.h"
#include "harness/plan/setup_keys.h"

namespace limno {

std::string PlanWriter::path(const std::string& path) const {
  if (path + "/" == prefix_) return ".";
  return !prefix_.empty() && path.starts_with(prefix_) ? path.substr(prefix_.size()) : path;
}

void PlanWriter::paths(std::string_view name, std::vector<std::string> all) {
  for (std::string& one : all) one = path(one);
  if (all.size() == 1) key(name, all.front());
  if (all.size() > 1) key(name, all);
}

void PlanWriter::setup(const Setup& setup) {
  heading("[[setup]]");
  key("name", setup.name);
  key("engine", setup.engine);
  if (setup.threads) key("threads", *setup.threads);
  keyIfSet("version", setup.version);
  keyIfSet("connection", setup.connection);
  if (!setup.command.empty()) key("command", setup.command);
  keyIfSet("working_folder", path(setup.workingFolder));
  keyIfSet("sql", path(setup.sql));
  for (const SetupOption& option : setupOptions()) {
    const std::string value = setup.option(std::string(option.key));
    if (option.kind == SetupOption::Kind::Buckets && parseWholeNumber(value)) {
      key(option.key, *parseWholeNumber(value));
    } else {
      keyIfSet(option.key, option.holdsPath(value) ? path(value) : value);
    }
  }
  for (const auto& [name, value] : setup.settings) key("settings." + tomlString(name), value);
  for (const auto& [name, value] : setup.environment) key("environment." + name, value);
}

std::string planText(const Plan& plan, const std::string& folder) {
  Plan bound = plan;
  PlanWriter out(folder);
  for (const KeyTable& table : keyTablesOf(bound)) {
    if (!table.name.empty()) out.heading(fmt::format("[{}]", table.name));
    for (const Key& key : table.keys) writeKey(key, out);
  }
  return out.text();
}

std::string setupText(const Setup& setup) {
  PlanWriter out("");
  out.setup(setup);
  return std::string(trimmed(out.text()));
}

std::string planTextWithoutSecrets(Plan plan) {
  for (Setup& setup : plan.setups) setup = withoutSecrets(setup);
  return planText(plan);
}

}  // namespace limno
