#include "base/resources.h"

#include <algorithm>
#include <array>

namespace limno {

std::span<const Resource> resources() {
  static constexpr auto kAll = std::to_array<Resource>({
#include "resource_rows.inc"
  });
  return kAll;
}

std::string_view resourceText(std::string_view name) {
  const auto all = resources();
  const auto found = std::ranges::find(all, name, &Resource::name);
  return found == all.end() ? std::string_view() : found->text;
}

}  // namespace limno
