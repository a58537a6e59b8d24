#pragma once

#include <span>
#include <string>
#include <string_view>

#include "history/database.h"
#include "workspace/workspace.h"

namespace limno {

// Step i takes a history from version i to i + 1. Once released, a step never changes: append another.
std::span<const std::string_view> historyMigrations();

// Applies the steps that the database lacks, all or none. Throws InputError, touching nothing, if it has had
// more.
void migrate(const Database& database, std::span<const std::string_view> steps);

// The workspace's history, up to date. Where there is none, it is made or else an empty one stands in.
Database openHistory(const Workspace& workspace, bool makeIfAbsent);

// Throws InputError if a newer version has used the workspace, as its history tells.
void checkWorkspaceVersion(const Workspace& workspace);

}  // namespace limno
