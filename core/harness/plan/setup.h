#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/plan/layout.h"

namespace limno {

using SetupOptions = std::map<std::string, std::string>;

// These are in the user's currency.
struct Price {
  std::optional<double> perHour;
  std::optional<double> perTerabyteScanned;
  std::optional<double> perGigabyteMonth;

  bool operator==(const Price&) const = default;
};

// A set-up is an engine with a name and settings, so that two tunings of one engine can be compared.
// setup_keys.cpp declares the key of each field.
struct Setup {
  std::string name;
  std::string engine;
  std::optional<int> threads;  // nothing: the plan's
  std::string memory;          // such as "8 GB"; empty: the plan's
  std::string version;         // empty: the pinned one
  std::string sql;             // absolute
  std::string connection;
  std::vector<std::string> command;  // of a worker; `engine` is then any name
  std::string workingFolder;         // absolute
  std::map<std::string, std::string> settings;
  SetupOptions options;                            // the keys that have no field
  std::map<std::string, std::string> environment;  // for the command
  Layouts layouts;
  std::string prepare;  // SQL that runs once the tables are loaded
  Price price;

  bool has(const std::string& key) const { return options.contains(key); }
  std::string option(const std::string& key, const std::string& otherwise = {}) const {
    return has(key) ? options.at(key) : otherwise;
  }

  bool operator==(const Setup&) const = default;
};

}  // namespace limno
