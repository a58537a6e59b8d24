#include "cli/usage.h"

#include <fmt/format.h>

namespace limno {

std::string CommandUsage::synopsis(std::string wholeName) const {
  for (const OptionUsage& option : options) {
    if (option.isFlag() && option.required) wholeName += fmt::format(" {} {}", option.name, option.value);
    if (option.isFlag()) continue;
    const std::string word = option.name + (option.words > 1 ? "..." : "");
    wholeName += option.required ? fmt::format(" {}", word) : fmt::format(" [{}]", word);
  }
  return wholeName;
}

}  // namespace limno
