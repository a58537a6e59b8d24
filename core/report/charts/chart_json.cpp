#include "report/charts/chart_json.h"

#include "base/json.h"

namespace limno {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Axis, title, unit, log, wholeNumbers, categories)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChartPoint, x, y, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Series, name, style, color, points, barWidth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart, id, title, x, y, series)

std::string chartsToJsonText(const std::vector<Chart>& charts) {
  return nlohmann::json(charts).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<Chart> chartsFromJsonText(const std::string& text) {
  return nlohmann::json::parse(text).get<std::vector<Chart>>();
}

}  // namespace limno
