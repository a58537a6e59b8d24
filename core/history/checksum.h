#pragma once

#include <cstdint>

#include "history/database.h"

// A run that has ended has a checksum of its record and samples, without its label and note.
namespace limno {

void sealRun(const Database& database, int64_t run);

// False for a run that has no checksum yet.
bool hasBrokenSeal(const Database& database, int64_t run);

}  // namespace limno
