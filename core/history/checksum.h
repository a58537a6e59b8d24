#pragma once

#include <cstdint>

#include "history/database.h"

// Stores a checksum of an ended run's record and samples. The label and note are not covered.
namespace limno {

void storeChecksum(const Database& database, int64_t run);

// Returns whether the run differs from its checksum. A run that has no checksum yet passes.
bool hasWrongChecksum(const Database& database, int64_t run);

}  // namespace limno
