#pragma once

#include <string>
#include <vector>

namespace limno {

// An option is a flag such as "--out", or a positional argument such as "RUN".
struct OptionUsage {
  std::string name;
  std::string value;  // what stands for a flag's value in the help; may be empty
  std::string description;
  size_t words = 0;  // the most that it takes
  bool required = false;
  bool common = false;  // every command has it

  bool isFlag() const { return name.starts_with('-'); }
};

// The reference, the manual page and the completions are made from this description of the command line's
// grammar.
struct CommandUsage {
  std::string name;
  std::string description;
  std::vector<OptionUsage> options;
  std::vector<CommandUsage> commands;

  // Returns the command's whole name, followed by its positional arguments and its required flags.
  std::string synopsis(std::string wholeName) const;
};

}  // namespace limno
