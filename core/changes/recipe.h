#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace limno {

constexpr size_t kDefaultGeneratedRows = 100'000;
constexpr int kMostGeneratedColumns = 1000;
constexpr int kFewestGeneratedColumns = 3;
constexpr int kMostCaptureRounds = 10'000;
constexpr int kMostHotChanges = 100'000;
constexpr int kMostLookups = 1000;
constexpr const char* kWholeRows = "rows";
constexpr const char* kFewColumns = "columns";

// Rounds of change-data capture.
struct CaptureRecipe {
  std::vector<std::string> cases{kWholeRows, kFewColumns};
  int rounds = 5;
  double changed = 2;  // percent of the table's keys, in each round
  int inserted = 10;   // percent of those, like the next two
  int deleted = 10;
  int hot = 1;
  int hotChanges = 300;
  int lookups = 3;
  int wideColumns = 50;
  std::vector<std::string> fewColumns;  // none: the last two that can change

  bool operator==(const CaptureRecipe&) const = default;
};

// What the changes suite does to a table. docs/changes.md describes each field under its TOML key.
struct ChangeRecipe {
  std::vector<std::string> key;  // of the user's own table
  int columns = 10;              // of the generated one
  std::vector<size_t> updates{10, 50};
  std::vector<size_t> deletes{10, 50};
  CaptureRecipe capture;

  bool operator==(const ChangeRecipe&) const = default;
};

}  // namespace limno
