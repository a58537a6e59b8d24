#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace limno {

// An engine with a name and settings, so that two tunings of one engine can be compared. docs/plans.md
// describes each field under its TOML key.
struct Setup {
  std::string name;
  std::string engine;
  std::optional<int> threads;  // nothing: the plan's
  std::string version;         // empty: the pinned one
  std::string sql;             // absolute
  std::string connection;
  std::vector<std::string> command;  // of a worker; `engine` is then any name
  std::string workingFolder;         // absolute
  std::map<std::string, std::string> settings;

  bool operator==(const Setup&) const = default;
};

}  // namespace limno
