#include "report/charts/group_labels.h"

namespace limno {

std::vector<std::string> groupLabels(const std::vector<std::string_view>& groups, size_t fewestPlaces) {
  std::vector<std::string> labels(groups.size());
  for (size_t begin = 0, end = 0; begin < groups.size(); begin = end) {
    while (end < groups.size() && groups[end] == groups[begin]) ++end;
    if (end - begin >= fewestPlaces) labels[(begin + end - 1) / 2] = groups[begin];
  }
  return labels;
}

}  // namespace limno
