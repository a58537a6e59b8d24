#pragma once

#include <span>
#include <string>
#include <string_view>

#include "history/database.h"

namespace limno {

// Step i takes a history from version i to i + 1. Once released, a step never changes: append another.
std::span<const std::string_view> historyMigrations();

// Applies the steps that the database lacks, all or none. Throws InputError, touching nothing, if it has had
// more.
void migrate(const Database& database, const std::string& path, std::span<const std::string_view> steps);

}  // namespace limno
