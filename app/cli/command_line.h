#pragma once

#include "cli/commands.h"
#include "cli/usage.h"

namespace limno {

// Null once --help or --version has been answered. Throws InputError for bad usage.
Command parseCommandLine(int argc, char** argv, Arguments& arguments);

// Without the hidden commands.
CommandUsage describeCommandLine();

}  // namespace limno
