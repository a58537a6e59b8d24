#pragma once

#include "harness/plan/key.h"
#include "harness/plan/setup.h"

namespace limno {

// Returns the keys of a [[setup]] beside `name` and `engine`. They point into the set-up, which gets an empty
// text for each option that it lacks; dropEmptyOptions() removes those again.
std::vector<Key> setupKeysOf(Setup& setup);
void dropEmptyOptions(Setup& setup);

// Adds the keys that say where a lake is, and how to get in.
std::vector<std::string> withLakeKeys(std::vector<std::string> keys);
// Adds the keys that every driver of the changes suite takes.
std::vector<std::string> withChangeKeys(std::vector<std::string> keys);
// Adds the keys that every driver of the stream suite takes.
std::vector<std::string> withStreamKeys(std::vector<std::string> keys);
// Returns the keys of a maintenance policy that a stream can follow.
std::vector<std::string> streamMaintenanceKeys();
// Returns the key of the set-up's first option that is marked isForWrites, or an empty text.
std::string firstWriteOption(Setup setup);

}  // namespace limno
