#pragma once

#include <span>
#include <string_view>

#include "history/database.h"
#include "workspace/workspace.h"

namespace limno {

constexpr size_t kFirstHistoryVersion = 2;

// Returns the SQL steps: the first creates the first version, and each further one makes the next version. A
// step that has been released never changes, so append another.
std::span<const std::string_view> historyMigrations();

// Applies the steps that the database lacks, all or none. Throws InputError, and touches nothing, if the
// database is of a later version.
void migrate(const Database& database, std::span<const std::string_view> steps);

enum class HistoryAccess : uint8_t {
  Peek,      // changes nothing in the file
  Existing,  // a workspace without a history reads as empty, and stays without
  Create
};

// These select a run's profiles and queries, for which a history of version 2 has no tables.
constexpr const char* kProfilesOfRun = "SELECT content FROM profile WHERE run = ? ORDER BY rowid";
constexpr const char* kQueriesOfRun = "SELECT content FROM asked_query WHERE run = ? ORDER BY rowid";
bool hasJsonTables(const Database& database);

// Opens the workspace's history as it is. It is migrated only when it gets a new run, so that an old one can
// be read on a full or read-only disk.
Database openHistory(const Workspace& workspace, HistoryAccess access);

// Throws InputError if the workspace's history was written by a newer version of Limno.
void checkWorkspaceVersion(const Workspace& workspace);

}  // namespace limno
