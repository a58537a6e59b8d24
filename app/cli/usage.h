#pragma once

#include <string>
#include <vector>

namespace limno {

// A flag such as "--out", or a positional argument such as "RUN".
struct OptionUsage {
  std::string name;
  std::string value;  // what stands for a flag's value in the help; may be empty
  std::string description;
  size_t words = 0;  // the most that it takes
  bool required = false;
  bool common = false;  // every command has it

  bool isFlag() const { return name.starts_with('-'); }
};

// The command line's grammar as plain data, from which the manual page and the completions are made.
struct CommandUsage {
  std::string name;
  std::string description;
  std::vector<OptionUsage> options;
  std::vector<CommandUsage> commands;
};

}  // namespace limno
