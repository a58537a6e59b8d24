#include "report/curves.h"

#include <algorithm>

#include "report/wording.h"

namespace limno {

std::optional<PowerLaw> Curve::growth() const {
  std::vector<double> scales;
  std::vector<double> medians;
  for (const SummaryRow* row : rows) {
    scales.push_back(row->key.scale);
    medians.push_back(row->median.value);
  }
  return fitPowerLaw(scales, medians);
}

std::vector<Curve> curvesOf(const Analysis& run, const std::string& metric) {
  const bool severalSetups = hasSeveralSetups(run);
  std::vector<Curve> curves;
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    if (key.metric != metric || key.phase != Phase::Measured || key.x || !row.isSound()) continue;
    const auto known = std::ranges::find_if(curves, [&](const Curve& curve) {
      return curve.setup == key.setup && curve.step == key.step && curve.group == key.group;
    });
    (known != curves.end()
         ? *known
         : curves.emplace_back(Curve{key.setup, key.step, key.group, rowTitle(key, severalSetups)}))
        .rows.push_back(&row);
  }
  return curves;
}

std::string rowTitle(const SummaryKey& key, bool severalSetups) {
  return stepTitle(key.step, key.group) + (severalSetups ? " · " + key.setup : "");
}

bool hasSeveralSetups(const Analysis& run) {
  return std::ranges::any_of(
      run.summary, [&](const SummaryRow& row) { return row.key.setup != run.summary.front().key.setup; });
}

}  // namespace limno
