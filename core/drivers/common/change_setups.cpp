#include "drivers/common/change_setups.h"

#include "base/phrase.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"

namespace limno {

std::string whyNoChanges(const Setup& setup) {
  if (setup.has("schema"))
    return phrase("Limno changes only tables of its own, so '{}' can't be used", "schema");
  if (setup.has("merge_every") && !isDeferred(setup))
    return phrase("'{}' goes with '{}' only", "merge_every", "mode = \"deferred\"");
  if (setup.has("refresh_every") && !setup.has("materialized_view"))
    return phrase("'{}' goes with '{}' only", "refresh_every", "materialized_view");
  if (setup.has("cluster_by") && !setup.has("compact_every") && !setup.has("compact_above_files"))
    return phrase("'cluster_by' needs 'compact_every' or 'compact_above_files', which say when");
  return {};
}

std::string whyNoChangesInOneMode(const Setup& setup, bool canDefer) {
  if (!setup.has("mode") || (canDefer && isDeferred(setup))) return whyNoChanges(setup);
  return canDefer ? phrase("{} has no mode but its own and '{}'", setup.engine, kDeferredMode)
                  : phrase("{} has no mode but its own", setup.engine);
}

std::string whyNoChangesInOwnFolder(const Setup& setup) {
  for (const std::string& key : withLakeKeys({"address"})) {
    if (setup.has(key))
      return phrase("{} changes only a table in Limno's own folder, so '{}' can't be used", setup.engine,
                    key);
  }
  return whyNoChangesInOneMode(setup, true);
}

}  // namespace limno
