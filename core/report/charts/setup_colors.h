#pragma once

#include <map>
#include <string>
#include <vector>

namespace limno {

// Gives each set-up a color of its own. A ready set-up has the same in every run, unless another in the run
// has taken it, as there are more of those than colors.
std::map<std::string, int> setupColors(const std::vector<std::string>& setups);

}  // namespace limno
