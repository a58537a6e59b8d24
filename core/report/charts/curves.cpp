#include "report/charts/curves.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/phrase.h"
#include "harness/samples/geometric_mean.h"
#include "report/charts/setup_colors.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"

namespace limno {
namespace {

// The curve has a point only at the scales where all of its steps are usable.
Curve pooledCurve(const Analysis& run, const std::string& setup, const std::vector<std::string>& tasks) {
  const std::string name =
      tasks.size() == 1 ? stepTitle(tasks.front(), "") : phrase("{} tasks", tasks.size());
  Curve curve{setup, name, "*", hasSeveralSetups(run) ? name + " · " + setup : name};
  std::map<double, std::set<std::pair<std::string, std::string>>> steps;
  std::map<double, std::vector<const SummaryRow*>> usable;
  for (const SummaryRow& row : run.summary) {
    if (!isQueryTime(row) || std::ranges::count(tasks, row.key.step) == 0) continue;
    steps[row.key.scale].emplace(row.key.step, row.key.group);
    if (row.key.setup == setup && row.isUsable()) usable[row.key.scale].push_back(&row);
  }
  size_t most = 0;  // a scale that is under way has fewer steps than those before it
  for (const auto& [scale, names] : steps) {
    most = std::max(most, names.size());
    if (usable[scale].size() < most) continue;
    curve.rows.push_back(
        curve.pooled.emplace_back(std::make_shared<SummaryRow>(pooledRow(usable[scale]))).get());
  }
  return curve;
}

}  // namespace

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
    if (key.metric != metric || key.phase != Phase::Measured || key.x || !row.isUsable()) continue;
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

std::vector<Curve> queryCurves(const Analysis& run) {
  constexpr size_t kMostCurves = 8;  // as many as there are colors
  std::vector<Curve> curves = curvesOf(run, "time");
  std::erase_if(curves, [](const Curve& curve) { return curve.group.empty(); });
  const bool pools = viewsOf(run.record).namesQueries;
  if (!pools && curves.size() <= kMostCurves) return curves;
  const std::vector<std::string> setups = setupsOf(run);
  const std::vector<std::string> tasks = tasksOf(run);
  if (!pools && setups.size() == 1 && tasks.size() == 1) return curves;

  const std::vector<std::string> shared = setups.size() > 1 ? commonTasks(run) : std::vector<std::string>();
  curves.clear();
  for (const std::string& setup : setups) {
    if (!shared.empty()) curves.push_back(pooledCurve(run, setup, shared));
  }
  for (const std::string& task : tasks) {
    if (std::ranges::count(shared, task) > 0) continue;
    for (const std::string& setup : setups) curves.push_back(pooledCurve(run, setup, {task}));
  }
  std::erase_if(curves, [](const Curve& curve) { return curve.rows.empty(); });
  return curves;
}

std::vector<int> colorsOf(const std::vector<Curve>& curves, const Analysis& run) {
  const std::map<std::string, int> own = setupColors(setupsOf(run));
  std::set<int> taken;
  for (const auto& [setup, color] : own) taken.insert(color);
  std::set<std::string> seen;
  std::vector<int> colors;
  for (int next = 0; const Curve& curve : curves) {
    const bool isFirst = seen.insert(curve.setup).second;
    while (taken.contains(next)) ++next;
    colors.push_back(isFirst ? own.at(curve.setup) : next++);
  }
  return colors;
}

SummaryRow pooledRow(const std::vector<const SummaryRow*>& rows) {
  SummaryRow pooled{rows.front()->key, rows.front()->xName, rows.front()->unit};
  for (const auto part : {&Estimate::value, &Estimate::low, &Estimate::high}) {
    std::vector<double> values;
    values.reserve(rows.size());
    for (const SummaryRow* row : rows) values.push_back(row->median.*part);
    pooled.median.*part = geometricMean(values);
  }
  for (const SummaryRow* row : rows) {
    pooled.n += row->n;
    pooled.samples.insert(pooled.samples.end(), row->samples.begin(), row->samples.end());
    pooled.outliers.insert(pooled.outliers.end(), row->outliers.begin(), row->outliers.end());
  }
  pooled.trials = std::ranges::min(rows, {}, &SummaryRow::trials)->trials;
  std::ranges::sort(pooled.outliers);
  return pooled;
}

std::string rowTitle(const SummaryKey& key, bool severalSetups) {
  return stepTitle(key) + (severalSetups ? " · " + key.setup : "");
}

bool hasSeveralSetups(const Analysis& run) {
  return std::ranges::any_of(
      run.summary, [&](const SummaryRow& row) { return row.key.setup != run.summary.front().key.setup; });
}

}  // namespace limno
