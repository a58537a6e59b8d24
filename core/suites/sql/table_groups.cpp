#include "suites/sql/table_groups.h"

#include <algorithm>

#include "base/error.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "harness/suite.h"
#include "suites/sql/keys.h"
#include "text/strings.h"

namespace limno {
namespace {

bool canShareTables(const Setup& setup) {
  return std::ranges::count(driverOf(setup).sharedFormats, formatOf(setup)) > 0 && loadsOwnTables(setup);
}

// A set-up shares another's tables by default if it says nothing of how or where its own are kept.
bool followsByDefault(const Setup& setup) {
  const bool shapesTables =
      std::ranges::any_of(setup.options, [](const auto& option) { return option.first != "format"; });
  return driverOf(setup).takes("tables_of") && !driverOf(setup).hasOwnWriter && !shapesTables &&
         setup.layouts.empty() && setup.prepare.empty() && settingsUnder(setup, "table.").empty() &&
         settingsUnder(setup, "spark.").empty() &&
         // Hudi's readers lag behind its writer, so each has its tables written in a version that it knows.
         formatOf(setup) != "hudi";
}

// An engine with a writer of its own comes first. Among the others, a tuned one must not shape a plain one's
// tables.
const Setup* defaultOwnerOf(const Setup& setup, const std::vector<Setup>& swept) {
  if (!followsByDefault(setup)) return nullptr;
  for (const bool hasOwnWriter : {true, false}) {
    for (const Setup& other : swept) {
      if (canShareTables(other) && formatOf(other) == formatOf(setup) &&
          (hasOwnWriter ? driverOf(other).hasOwnWriter : followsByDefault(other)))
        return other.name == setup.name ? nullptr : &other;
    }
  }
  return nullptr;
}

const Setup& namedOwnerOf(const Setup& setup, const Plan& plan, const std::vector<Setup>& swept) {
  const auto named = std::ranges::find(plan.setups, setup.option("tables_of"), &Setup::name);
  if (named == plan.setups.end() || !canShareTables(*named)) {
    throw InputError(
        phrase("the set-up '{}' takes the tables of '{}', but the plan has no set-up of that name that "
               "loads Iceberg, Delta or Hudi tables",
               excerpt(setup.name), excerpt(setup.option("tables_of"))));
  }
  Plan alone = plan;
  alone.setups = {*named};
  const Setup* owner = &*std::ranges::find(swept, sweptSetups(alone).back().name, &Setup::name);
  if (const Setup* first = defaultOwnerOf(*owner, swept)) owner = first;
  const std::string format = formatOf(*owner);
  if (setup.option("format", format) != format || std::ranges::count(driverOf(setup).formats, format) == 0)
    throw InputError(phrase("the set-up '{}' can't read the {} tables of '{}'", excerpt(setup.name), format,
                            excerpt(named->name)));
  return *owner;
}

}  // namespace

std::vector<TableGroup> tableGroupsOf(const Plan& plan) {
  std::vector<Setup> setups = sweptSetups(plan);
  std::vector<TableGroup> tableGroups;
  std::vector<Setup> followers;
  std::vector<Setup> placed;
  for (Setup setup : setups) {
    const Setup* owner =
        setup.has("tables_of") ? &namedOwnerOf(setup, plan, setups) : defaultOwnerOf(setup, setups);
    if (owner != nullptr) {
      setup.options["tables_of"] = owner->name;
      if (formatOf(setup) != formatOf(*owner)) setup.options["format"] = formatOf(*owner);
    }
    placed.push_back(setup);
    if (owner != nullptr) {
      followers.push_back(std::move(setup));
      continue;
    }
    if (const std::optional<int> buckets = plan.config<SqlConfig>().buckets;
        buckets && driverOf(setup).takes("buckets"))
      setup.options.emplace("buckets", std::to_string(*buckets));
    tableGroups.push_back({std::move(setup)});
  }
  checkSetups(placed, plan.suite);
  for (Setup& follower : followers) {
    const auto tableGroup = std::ranges::find(tableGroups, follower.option("tables_of"),
                                              [](const TableGroup& one) { return one.owner.name; });
    tableGroup->followers.push_back(std::move(follower));
  }
  return tableGroups;
}

Setup joinedTo(Setup follower, const Setup& owner, const SetupOptions& place) {
  // The owner's options take precedence over `place`, because their wording shows which values are secret.
  for (const std::string& key : withLakeKeys({})) {
    if (owner.has(key)) follower.options.emplace(key, owner.option(key));
  }
  for (const auto& [name, value] : settingsUnder(owner, "catalog."))
    follower.settings.emplace("catalog." + name, value);
  follower.options.insert(place.begin(), place.end());
  dropEmptyOptions(follower);
  return follower;
}

}  // namespace limno
