#include "report/suite_views.h"

#include <algorithm>
#include <array>

namespace limno {

const SuiteViews& viewsOf(const RunRecord& record) {
  static const std::array all{keywordViews(), sqlViews(), changesViews(), streamViews()};
  const auto* const found = std::ranges::find(all, record.suite, &SuiteViews::suite);
  return found == all.end() ? all.front() : *found;
}

}  // namespace limno
