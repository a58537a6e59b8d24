#include "drivers/common/stream_setups.h"

#include <algorithm>

#include "base/json.h"
#include "base/phrase.h"
#include "capabilities/lineorder.h"
#include "drivers/common/change_setups.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "text/strings.h"

namespace limno {

std::string whyNotForJob(const Setup& setup, const JobAbilities& abilities) {
  if (capturesDirectly(setup) && !abilities.readsLog)
    return phrase("this job reads only Kafka, so its changes must come through Debezium");
  if (const char* only = abilities.onlyGuarantee; only != nullptr && setup.option("guarantee", only) != only)
    return phrase("this job's only guarantee is {}", only);
  if (setup.has("buckets") && (!abilities.takesBuckets || bucketsOf(setup) == 0))
    return phrase("only paimon takes 'buckets' here, and at least one");
  for (const std::string& key : streamMaintenanceKeys()) {
    if (setup.has(key) && std::ranges::count(abilities.maintenanceKeys, key) == 0)
      return phrase("this job's table can't be maintained by '{}'", key);
  }
  if (setup.has("cluster_by") &&
      std::ranges::count(lineorderColumns(), setup.option("cluster_by"), &Column::name) == 0)
    return withSuggestion(phrase("lineorder has no column '{}'", excerpt(setup.option("cluster_by"))),
                          setup.option("cluster_by"), namesOf(lineorderColumns()));
  return whyNoChanges(setup);
}

Setup withDefaultGuarantee(Setup setup, const char* guarantee) {
  setup.options.emplace("guarantee", guarantee);
  return setup;
}

Json maintenanceChores(const Setup& setup) {
  // Counting a table's files takes a query of its own, which would slow down every batch.
  constexpr int kWindowsBetweenCounts = 10;
  Json chores = Json::array();
  for (const auto& [kind, key] : {std::pair{"compact", "compact_every"},
                                  {"expire", "expire_every"},
                                  {"remove orphans", "remove_orphans_every"}}) {
    if (setup.has(key)) chores.push_back({{"kind", kind}, {"every", countOf(setup, key)}});
  }
  if (setup.has("compact_above_files"))
    chores.push_back({{"kind", "compact"},
                      {"every", kWindowsBetweenCounts},
                      {"above_files", countOf(setup, "compact_above_files")}});
  return chores;
}

}  // namespace limno
