#include "history/schema.h"

#include <array>

#include "base/error.h"

namespace limno {
namespace {

size_t versionOf(const Database& database) {
  Statement version(database, "PRAGMA user_version");
  version.step();
  return static_cast<size_t>(version.integer(0));
}

}  // namespace

std::span<const std::string_view> historyMigrations() {
  static constexpr auto kSteps = std::to_array<std::string_view>({R"sql(
    CREATE TABLE run (
      id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as scripts hold on to ids
      status TEXT NOT NULL,
      label TEXT NOT NULL,
      note TEXT NOT NULL,
      started TEXT NOT NULL,
      finished TEXT NOT NULL,
      plan_name TEXT NOT NULL,
      plan TEXT NOT NULL,
      suite TEXT NOT NULL,
      data TEXT NOT NULL,
      scale_name TEXT NOT NULL,
      environment TEXT NOT NULL,  -- JSON
      conditions TEXT NOT NULL,   -- JSON
      warnings TEXT NOT NULL,     -- JSON
      error TEXT NOT NULL
    );
    CREATE TABLE sample (
      run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
      setup TEXT NOT NULL,
      engine TEXT NOT NULL,
      scale REAL NOT NULL,
      step TEXT NOT NULL,
      query_group TEXT NOT NULL,
      query_number INTEGER NOT NULL,
      query TEXT NOT NULL,
      phase TEXT NOT NULL,
      repetition INTEGER NOT NULL,
      x_name TEXT NOT NULL,
      x REAL,
      metric TEXT NOT NULL,
      unit TEXT NOT NULL,
      value REAL,
      status TEXT NOT NULL,
      checked_by TEXT NOT NULL,
      detail TEXT NOT NULL,
      facts TEXT NOT NULL  -- JSON
    );
    CREATE INDEX sample_by_run ON sample (run);
  )sql"});
  return kSteps;
}

void migrate(const Database& database, const std::string& path, std::span<const std::string_view> steps) {
  if (versionOf(database) == steps.size()) return;
  database.transaction([&] {
    // Read again: another process may have been first.
    const size_t version = versionOf(database);
    if (version > steps.size()) throw InputError({path}, phrase("was written by a newer version of Limno"));
    for (const std::string_view step : steps.subspan(version)) database.execute(std::string(step));
    database.execute(fmt::format("PRAGMA user_version = {}", steps.size()));
  });
}

}  // namespace limno
