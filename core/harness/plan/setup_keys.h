#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan/setup.h"

// Options are the keys of a [[setup]] that say where and how an engine keeps its tables. Plans and the
// window's form are both made from setupOptions(). docs/plans.md describes each option.
namespace limno {

// Dropping all that a set-up has made in a user's lake may take this long.
constexpr double kSecondsToTidyLake = 110;

struct SetupOption {
  enum class Kind : uint8_t { Text, Path, Place, Buckets };  // a place is a path or an address

  std::string_view key;
  Kind kind = Kind::Text;
  std::string title;
  std::string example;
  void (*check)(const std::string& value) = nullptr;  // throws InputError
  std::vector<std::string> choices;                   // if only these will do
  bool isForWrites = false;                           // only the changes suite takes it

  bool holdsPath(const std::string& value) const;
};

// Returns every option, with its title in the user's language.
std::vector<SetupOption> setupOptions();

// Returns true if the set-up reads tables that already exist, and loads none.
bool hasExistingTables(const Setup& setup);
// Returns true if the set-up works on a server or in a warehouse of the user's, where it must clean up.
bool worksInUsersLake(const Setup& setup);
// Returns the key of the set-up's first option that is marked isForWrites, or an empty text.
std::string firstWriteOption(const Setup& setup);
int bucketsOf(const Setup& setup);
// Returns the settings whose names start with the prefix, with the prefix removed.
std::map<std::string, std::string> settingsUnder(const Setup& setup, std::string_view prefix);

}  // namespace limno
