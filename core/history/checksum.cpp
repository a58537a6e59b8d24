#include "history/checksum.h"

#include "base/hash.h"
#include "history/schema.h"

namespace limno {
namespace {

// Stored checksums depend on these columns and their order, so the lists must not change.
constexpr const char* kSummedRun =
    "SELECT status, started, finished, plan_name, plan, suite, data, scale_name, environment, conditions, "
    "warnings, error FROM run WHERE id = ?";
constexpr const char* kSummedSamples =
    "SELECT setup, engine, scale, step, query_group, query_number, query, phase, repetition, x_name, x, "
    "metric, unit, value, status, checked_by, detail, facts FROM sample WHERE run = ? ORDER BY rowid";

std::string checksumOf(const Database& database, int64_t run) {
  std::vector<const char*> parts{kSummedRun, kSummedSamples};
  if (hasJsonTables(database)) parts.insert(parts.end(), {kProfilesOfRun, kQueriesOfRun});
  uint64_t hash = 0;
  for (const char* sql : parts) {
    Statement rows(database, sql);
    for (rows.with(run); rows.step();) hash = rows.rowHash(hash);
  }
  return hashText(hash);
}

}  // namespace

void storeChecksum(const Database& database, int64_t run) {
  Statement(database, "UPDATE run SET checksum = ? WHERE id = ?").with(checksumOf(database, run), run).step();
}

bool hasWrongChecksum(const Database& database, int64_t run) {
  // While this statement is open, checksumOf() reads the same snapshot, even if someone deletes the run.
  Statement stored(database, "SELECT checksum FROM run WHERE id = ? AND checksum != ''");
  return stored.with(run).step() && stored.text(0) != checksumOf(database, run);
}

}  // namespace limno
