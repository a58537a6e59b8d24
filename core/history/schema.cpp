#include "history/schema.h"

#include <array>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/paths.h"

namespace limno {
namespace {

size_t versionOf(const Database& database) {
  Statement version(database, "PRAGMA user_version");
  version.step();
  return static_cast<size_t>(version.integer(0));
}

// A blank database has version 0, and the first step takes it to kFirstHistoryVersion.
size_t stepsAppliedTo(const Database& database) {
  const size_t version = versionOf(database);
  return version == 0 ? 0 : version - kFirstHistoryVersion + 1;
}

[[noreturn]] void refuseAsNewer(const Database& database) {
  database.refuse(phrase("was written by a newer version of Limno"));
}

// The file appears whole or not at all, so an empty history file always means damage.
void makeHistoryFile(const std::string& path) {
  const Database blank(Database::kInMemory);
  migrate(blank, historyMigrations());
  AtomicFile file(path, Readers::OwnerAlone);
  file.write(blank.bytes());
  file.commitAsNew(path);  // Of several that make it at once, the first wins.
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
      error TEXT NOT NULL,
      checksum TEXT NOT NULL DEFAULT ''  -- of the record and samples, once the run has ended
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
  )sql",
                                                                  R"sql(
    CREATE TABLE profile (
      run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
      content TEXT NOT NULL  -- JSON
    );
    CREATE INDEX profile_by_run ON profile (run);
    CREATE TABLE asked_query (
      run INTEGER NOT NULL REFERENCES run ON DELETE CASCADE,
      content TEXT NOT NULL  -- JSON
    );
    CREATE INDEX asked_query_by_run ON asked_query (run);
  )sql"});
  return kSteps;
}

void migrate(const Database& database, std::span<const std::string_view> steps) {
  if (stepsAppliedTo(database) == steps.size()) return;
  database.transaction([&] {
    // The version is read again, as another process may have migrated in the meantime.
    const size_t applied = stepsAppliedTo(database);
    if (applied > steps.size()) refuseAsNewer(database);
    database.checkStructure();
    for (const std::string_view step : steps.subspan(applied)) database.execute(std::string(step));
    database.execute(fmt::format("PRAGMA user_version = {}", kFirstHistoryVersion + steps.size() - 1));
  });
}

bool hasJsonTables(const Database& database) {
  return versionOf(database) >= 3;
}

Database openHistory(const Workspace& workspace, HistoryAccess access) {
  const std::string path = workspace.path(kHistoryFile);
  // SQLite would apply a leftover log to the new file, or delete it.
  if (const std::string log = writeAheadLogOf(path); fileBytes(log) > 0 && fileBytes(path) == 0)
    throw InputError({log}, phrase("belongs to a history that is gone; restore that, or move this away too"));
  if (access == HistoryAccess::Create && !pathExists(path)) {
    workspace.create();
    makeHistoryFile(path);
  }
  const bool exists = pathExists(path);
  Database database(exists ? path : Database::kInMemory);
  if (exists && versionOf(database) < kFirstHistoryVersion)
    database.refuseAsDamaged(phrase("it holds no history"));
  if (stepsAppliedTo(database) > historyMigrations().size()) refuseAsNewer(database);
  if (!exists) migrate(database, historyMigrations());
  return database;
}

void checkWorkspaceVersion(const Workspace& workspace) {
  const std::string path = workspace.path(kHistoryFile);
  if (fileBytes(path) == 0) return;
  std::optional<Database> database;
  try {
    database.emplace(path);
  } catch (const std::runtime_error&) {
    return;  // Datasets and queries need no history, and commands that do will report the fault.
  }
  if (stepsAppliedTo(*database) > historyMigrations().size()) refuseAsNewer(*database);
}

}  // namespace limno
