#pragma once

#include <span>
#include <string>
#include <string_view>

#include "history/database.h"
#include "workspace/workspace.h"

namespace limno {

constexpr size_t kFirstHistoryVersion = 2;

// The first step makes the first version, and each further step the next one. A step that has been released
// never changes: append another.
std::span<const std::string_view> historyMigrations();

// Applies the steps that the database lacks, all or none. Throws InputError, and touches nothing, if the
// database is of a later version.
void migrate(const Database& database, std::span<const std::string_view> steps);

enum class HistoryAccess : uint8_t {
  Peek,      // changes nothing in the file
  Existing,  // a workspace without a history reads as empty, and stays without
  Create
};

// Opens the workspace's history, and brings it up to date unless it is only peeked at.
Database openHistory(const Workspace& workspace, HistoryAccess access);

// Throws InputError if a newer version has used the workspace, as its history tells.
void checkWorkspaceVersion(const Workspace& workspace);

}  // namespace limno
