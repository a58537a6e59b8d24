#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/setup.h"

// The keys of a [[setup]] that say where and how an engine keeps its tables. Plans and the window's form are
// both made from this list; docs/plans.md describes each.
namespace limno {

// For dropping all that a set-up has made in a user's lake.
constexpr double kSecondsToTidyLake = 110;

struct SetupOption {
  enum class Kind : uint8_t { Text, Path, Place, Buckets };  // a place is a path or an address

  std::string_view key;
  Kind kind = Kind::Text;
  std::string title;
  std::string example;
  void (*check)(const std::string& value) = nullptr;  // throws InputError
  std::vector<std::string> choices;                   // if only these will do
  bool isForWrites = false;                           // and so for the changes suite alone

  bool holdsPath(const std::string& value) const;
};

// In the user's language.
std::vector<SetupOption> setupOptions();

// It reads tables that are there already, and loads none.
bool hasExistingTables(const Setup& setup);
// It works on a server or in a warehouse of the user's, where it must tidy up.
bool worksInUsersLake(const Setup& setup);
// The key of one that it has and that isForWrites; else empty.
std::string firstWriteOption(const Setup& setup);
int bucketsOf(const Setup& setup);
// Those whose names have the prefix, without it.
std::map<std::string, std::string> settingsUnder(const Setup& setup, std::string_view prefix);

}  // namespace limno
