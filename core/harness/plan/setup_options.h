#pragma once

#include <string_view>

#include "harness/plan/setup.h"

// These functions say what the options of a set-up mean. setup_keys.h declares their keys.
namespace limno {

constexpr const char* kDeferredMode = "deferred";
constexpr int kDefaultMergeEvery = 5;
constexpr const char* kDirectCapture = "direct";
constexpr const char* kExactlyOnce = "exactly-once";
constexpr const char* kAtLeastOnce = "at-least-once";

// Dropping all that a set-up has made in a user's lake may take this long.
constexpr double kSecondsToTidyLake = 110;

bool isDeferred(const Setup& setup);
// Returns true if the set-up's job reads a source database's log itself, with no broker.
bool capturesDirectly(const Setup& setup);
// Returns the value of a key that takes a whole number.
int countOf(const Setup& setup, const std::string& key, int otherwise = 0);

// Returns true if the set-up reads tables that already exist, and loads none.
bool hasExistingTables(const Setup& setup);
// Returns false if the set-up reads such tables, or those of another set-up.
bool loadsOwnTables(const Setup& setup);
// Returns true if the set-up's queries run on a server that Limno has not started.
bool usesOtherServer(const Setup& setup);
// Returns true if the set-up works on a server or in a warehouse of the user's, where it must clean up.
bool worksInUsersLake(const Setup& setup);
int bucketsOf(const Setup& setup);
// Returns the settings whose names start with the prefix, with the prefix removed.
std::map<std::string, std::string> settingsUnder(const Setup& setup, std::string_view prefix);

}  // namespace limno
