#pragma once

#include <span>
#include <string>
#include <string_view>

#include "history/database.h"
#include "workspace/workspace.h"

namespace limno {

// Step i takes a history from version i to i + 1. Once released, a step never changes: append another.
std::span<const std::string_view> historyMigrations();

// Applies the steps that the database lacks and then `complete`, all or none. Throws InputError, touching
// nothing, if it has had more.
void migrate(const Database& database, std::span<const std::string_view> steps,
             const std::function<void(const Database&)>& complete = {});

enum class HistoryAccess : uint8_t {
  Peek,      // changes nothing, not even an older history
  Existing,  // a workspace without a history reads as empty, and stays without
  Create
};

// The workspace's history, up to date. An older one that can't be migrated can still be read.
Database openHistory(const Workspace& workspace, HistoryAccess access);

// Throws InputError if a newer version has used the workspace, as its history tells.
void checkWorkspaceVersion(const Workspace& workspace);

}  // namespace limno
