#pragma once

#include <string>

#include "harness/plan/setup.h"

namespace limno {

// Returns why the set-up's keys for the changes suite don't go together, or an empty text.
std::string whyNoChanges(const Setup& setup);
// Does the same for a driver that has one way to write, and perhaps the deferred merge.
std::string whyNoChangesInOneMode(const Setup& setup, bool canDefer);
// Does the same for a driver that can defer but would ignore the keys of a lake, as it changes only a table
// in its own folder.
std::string whyNoChangesInOwnFolder(const Setup& setup);

}  // namespace limno
