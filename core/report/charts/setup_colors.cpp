#include "report/charts/setup_colors.h"

#include <algorithm>
#include <set>

#include "base/hash.h"
#include "harness/driver.h"
#include "text/strings.h"

namespace limno {

std::map<std::string, int> setupColors(const std::vector<std::string>& setups) {
  constexpr size_t kColors = 8;
  static const std::vector<std::string> ready = namesOf(readySetups());
  std::set<std::pair<size_t, std::string>> byPrecedence;
  for (const std::string& setup : setups)
    byPrecedence.emplace(std::ranges::find(ready, setup) - ready.begin(), setup);
  std::map<std::string, int> colors;
  std::set<size_t> taken;
  for (const auto& [place, setup] : byPrecedence) {
    const size_t round = taken.size() / kColors * kColors;
    size_t color = (place < ready.size() ? place : hashBytes(setup)) % kColors;
    while (!taken.insert(round + color).second) color = (color + 1) % kColors;
    colors[setup] = static_cast<int>(round + color);
  }
  return colors;
}

}  // namespace limno
