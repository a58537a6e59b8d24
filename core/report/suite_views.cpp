#include "report/suite_views.h"

#include <algorithm>

namespace limno {

const SuiteViews& viewsOf(const RunRecord& record) {
  static const std::vector<SuiteViews> all = registeredViews();
  const auto found = std::ranges::find(all, record.suite, &SuiteViews::suite);
  return found == all.end() ? all.front() : *found;
}

}  // namespace limno
