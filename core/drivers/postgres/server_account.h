#pragma once

#include <filesystem>
#include <optional>

#include "base/child_process.h"
#include "base/job.h"

namespace limno {

// PostgreSQL refuses to run as root. These functions let another account run it.

constexpr std::filesystem::perms kOpenToAll{0755};

// Returns nothing unless Limno runs as root.
std::optional<Account> serverAccount();
bool anyoneCanReach(std::filesystem::path path);
// Copies a folder. It makes hard links where it can, as they take no time.
void mirror(const std::filesystem::path& from, const std::filesystem::path& to, const Job& job);
// Rewrites the paths that a conda build has compiled in.
void relocate(const std::string& program, const std::string& from, const std::string& to);

}  // namespace limno
