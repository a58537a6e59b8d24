#pragma once

#include <string>

#include "measure/setup.h"

namespace limno {

// The folder of the initdb and postgres that a private server would run; empty if there is none. The system's
// own stand in for the pinned version, but never for one that the set-up names.
std::string postgresPrograms(const Setup& setup);

}  // namespace limno
