#include "suites/sql/table_groups.h"

#include <algorithm>

#include "base/error.h"
#include "harness/driver.h"
#include "harness/plan/setup_keys.h"
#include "harness/suite.h"
#include "suites/sql/keys.h"
#include "text/strings.h"

namespace limno {
namespace {

bool canShareTables(const Setup& setup) {
  const std::string_view format = driverOf(setup).sharedFormat;
  return !format.empty() && formatOf(setup) == format && !hasExistingTables(setup);
}

// A set-up shares another's tables by default if it says nothing of how or where its own are kept.
bool followsByDefault(const Setup& setup) {
  const bool shapesTables =
      std::ranges::any_of(setup.options, [](const auto& option) { return option.first != "format"; });
  return driverOf(setup).takes("tables_of") && !shapesTables && setup.layouts.empty() &&
         setup.prepare.empty() && settingsUnder(setup, "table.").empty() &&
         settingsUnder(setup, "spark.").empty();
}

// Returns the name of the set-up whose tables this one queries, or an empty text if it has its own.
std::string ownerOf(const Setup& setup, const Plan& plan, const std::vector<Setup>& swept) {
  if (!setup.has("tables_of")) {
    const auto first = std::ranges::find_if(swept, canShareTables);
    return followsByDefault(setup) && first != swept.end() ? first->name : "";
  }
  const auto named = std::ranges::find(plan.setups, setup.option("tables_of"), &Setup::name);
  if (named == plan.setups.end() || !canShareTables(*named)) {
    throw InputError(
        phrase("the set-up '{}' takes the tables of '{}', but the plan has no set-up of that name in which "
               "Spark loads Iceberg tables",
               excerpt(setup.name), excerpt(setup.option("tables_of"))));
  }
  Plan alone = plan;
  alone.setups = {*named};
  return sweptSetups(alone).back().name;
}

}  // namespace

std::vector<TableGroup> tableGroupsOf(const Plan& plan) {
  std::vector<Setup> setups = sweptSetups(plan);
  std::vector<TableGroup> tableGroups;
  std::vector<Setup> followers;
  for (Setup setup : setups) {
    if (const std::string owner = ownerOf(setup, plan, setups); !owner.empty()) {
      setup.options["tables_of"] = owner;
      followers.push_back(std::move(setup));
      continue;
    }
    if (const std::optional<int> buckets = plan.config<SqlConfig>().buckets;
        buckets && driverOf(setup).takes("buckets"))
      setup.options.emplace("buckets", std::to_string(*buckets));
    tableGroups.push_back({std::move(setup)});
  }
  checkSetups(setups, plan.suite);
  for (Setup& follower : followers) {
    const auto tableGroup = std::ranges::find(tableGroups, follower.option("tables_of"),
                                              [](const TableGroup& one) { return one.owner.name; });
    tableGroup->followers.push_back(std::move(follower));
  }
  return tableGroups;
}

Setup joinedTo(Setup follower, const Setup& owner, const SetupOptions& place) {
  // The owner's options take precedence over `place`, because their wording shows which values are secret.
  for (const char* key :
       {"catalog", "catalog_name", "catalog_token", "warehouse", "s3_endpoint", "s3_region"}) {
    if (owner.has(key)) follower.options.emplace(key, owner.option(key));
  }
  follower.options.insert(place.begin(), place.end());
  return follower;
}

}  // namespace limno
