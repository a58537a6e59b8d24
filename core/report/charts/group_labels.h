#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace limno {

// Takes the group of each place along an axis, and returns labels that name each group under its middle
// place. A group with fewer than `fewestPlaces` gets no label.
std::vector<std::string> groupLabels(const std::vector<std::string_view>& groups, size_t fewestPlaces = 1);

}  // namespace limno
