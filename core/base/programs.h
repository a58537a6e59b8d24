#pragma once

#include <string>
#include <vector>

#include "base/child_process.h"

namespace limno {

// Runs a program to its end, and reports each line that it prints as the job's phase. Throws runtime_error
// with its last error output if it fails.
void runToEnd(const std::vector<std::string>& command, const Job& job, const ChildOptions& options = {});

// Runs a shell script if this process dies while the object lives, even by SIGKILL. The script must be our
// own text; it gets the arguments as $1, $2 and so on.
class Watchdog {
 public:
  Watchdog(const std::string& script, std::vector<std::string> arguments);
  // Kills the child and all that it has started, if this process dies.
  explicit Watchdog(const ChildProcess& child);

 private:
  ChildProcess shell_;
};

// Returns the command with all its output sent to a file, for a server whose pipes no one reads.
std::vector<std::string> loggingTo(const std::string& log, std::vector<std::string> command);
// Returns the last lines of a log file, or an empty text if there is no such file.
std::string endOfLog(const std::string& log);

// Returns an empty text if the variable is not set.
std::string environmentVariable(const std::string& name);

// Returns the program's absolute path, or an empty text if it is not on the PATH.
std::string findProgram(const std::string& name);

}  // namespace limno
