#include "harness/samples/setup_facts.h"

#include <algorithm>
#include <array>

namespace limno {
namespace {

constexpr std::array kFields{std::pair{"version of ", &SetupFacts::version},
                             std::pair{"storage of ", &SetupFacts::storage},
                             std::pair{"access to ", &SetupFacts::access},
                             std::pair{"budget of ", &SetupFacts::budget},
                             std::pair{"sql of ", &SetupFacts::sql},
                             std::pair{"tables of ", &SetupFacts::tablesOf},
                             std::pair{"settings of ", &SetupFacts::settings},
                             std::pair{"partial-settings of ", &SetupFacts::partialSettings}};

}  // namespace

Properties propertiesOf(const std::string& setup, const SetupFacts& facts) {
  Properties properties;
  for (const auto& [prefix, field] : kFields) {
    if (!(facts.*field).empty()) properties[prefix + setup] = facts.*field;
  }
  return properties;
}

std::vector<std::string> startedSetups(const RunRecord& record) {
  const std::string_view prefix =
      std::ranges::find(kFields, &SetupFacts::access, &decltype(kFields)::value_type::second)->first;
  std::vector<std::string> names;
  for (const auto& [key, value] : record.environment) {
    if (key.starts_with(prefix)) names.push_back(key.substr(prefix.size()));
  }
  return names;
}

SetupFacts factsOfSetup(const RunRecord& record, const std::string& setup) {
  SetupFacts facts;
  for (const auto& [prefix, field] : kFields) {
    if (const auto found = record.environment.find(prefix + setup); found != record.environment.end())
      facts.*field = found->second;
  }
  return facts;
}

}  // namespace limno
