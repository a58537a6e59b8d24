#include "report/charts/query_charts.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/curves.h"
#include "report/charts/group_labels.h"
#include "report/charts/setup_charts.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

// Calls visit(row, title, color), with the colors of the chart of query time against scale.
template <class Visit>
void forEachGroupAt(const Analysis& run, double scale, const Visit& visit) {
  const std::vector<Curve> curves = queryCurves(run);
  const std::vector<int> colors = colorsOf(curves, run);
  for (const Curve& curve : curves) {
    const auto row = std::ranges::find(curve.rows, scale,
                                       [](const SummaryRow* candidate) { return candidate->key.scale; });
    if (row != curve.rows.end()) visit(**row, curve.title, colors[&curve - curves.data()]);
  }
}

std::string tipOf(const Sample& sample, double seconds) {
  return fmt::format("{} · {}: {}\n{} ({:.6g} s)", stepTitle(sample.step, sample.group), sample.setup,
                     shortened(sample.query, 120), formatSeconds(seconds), seconds);
}

// Each pair is a sample's time and its index in the run. The fastest comes first.
using Times = std::vector<std::pair<double, size_t>>;

Times timesOf(const Analysis& run, const std::vector<size_t>& places) {
  Times times;
  for (const size_t place : places) {
    if (const std::optional<double> value = run.samples[place].value) times.emplace_back(*value, place);
  }
  std::ranges::sort(times);
  return times;
}

struct QueryTimes {
  Times repetitions;
  size_t series;

  double middle() const {
    return (repetitions[(repetitions.size() - 1) / 2].first + repetitions[repetitions.size() / 2].first) / 2;
  }
};

void keepSlowest(std::vector<QueryTimes>& queries) {
  std::vector<double> middles;
  std::ranges::transform(queries, std::back_inserter(middles), &QueryTimes::middle);
  std::ranges::sort(middles, std::greater<>());
  std::erase_if(queries,
                [&](const QueryTimes& query) { return query.middle() < middles[kMostChartPoints - 1]; });
  queries.resize(kMostChartPoints);
}

// A query has one place along x, whichever set-up answered it.
using QueryKey = std::tuple<std::string_view, std::string_view, int>;

QueryKey keyOf(const Sample& sample) {
  return {sample.step, sample.group, sample.queryNumber};
}

// Names each task, or each group of the only task, under the middle of its queries.
std::vector<std::string> namesUnder(const std::vector<QueryKey>& queries, bool byTask) {
  std::vector<std::string_view> names;
  names.reserve(queries.size());
  for (const auto& [task, group, number] : queries) names.push_back(byTask ? task : group);
  // A name under very few queries would run into its neighbors, and the legend has it too.
  constexpr size_t kMostNames = 12;
  return groupLabels(names, (names.size() + kMostNames - 1) / kMostNames);
}

}  // namespace

std::vector<double> queryScales(const Analysis& run) {
  std::vector<double> scales;
  for (const SummaryRow& row : run.summary) {
    const bool charted = isQueryTime(row) && row.isUsable();
    if (charted && (scales.empty() || scales.back() != row.key.scale)) scales.push_back(row.key.scale);
  }
  return scales;
}

Chart latencyChart(const Analysis& run, double scale) {
  Chart chart{"latency",
              titleAt(phrase("Latency distribution"), run.record, scale),
              {phrase("Time per query"), "s", true},
              {phrase("Samples at or below"), "%"}};
  // A curve may pool quick and slow queries, so an outlier can lie in the middle of it.
  Series outliers{viewsOf(run.record).namesQueries ? phrase("Outliers for their query")
                                                   : phrase("Outliers in their group"),
                  Series::Style::Rings, -1};
  forEachGroupAt(run, scale, [&](const SummaryRow& row, const std::string& title, int color) {
    std::vector<std::pair<size_t, Times::value_type>> ranked;
    for (const auto& time : timesOf(run, row.samples)) ranked.emplace_back(ranked.size() + 1, time);
    Series& series = chart.series.emplace_back(Series{title, Series::Style::Curve, color});
    for (const auto& [rank, time] : thinned(std::move(ranked))) {
      const auto [seconds, place] = time;
      series.points.push_back({.x = seconds,
                               .y = 100.0 * static_cast<double>(rank) / static_cast<double>(row.n),
                               .tip = tipOf(run.samples[place], seconds),
                               .sample = place});
      if (std::ranges::binary_search(row.outliers, place)) outliers.points.push_back(series.points.back());
    }
  });
  outliers.points = thinned(std::move(outliers.points));
  if (!outliers.points.empty()) chart.series.push_back(std::move(outliers));
  return chart;
}

Chart perQueryChart(const Analysis& run, double scale) {
  if (viewsOf(run.record).namesQueries) return sideBySideChart(run, scale);
  const bool hasSeveralTasks = tasksOf(run).size() > 1;
  Chart chart{"queries",
              titleAt(phrase("Each query"), run.record, scale),
              {hasSeveralTasks ? phrase("Queries, by task") : phrase("Queries, by group")},
              {phrase("Median time"), "s", true}};
  std::vector<QueryTimes> queries;
  forEachGroupAt(run, scale, [&](const SummaryRow& row, const std::string& title, int color) {
    std::map<QueryKey, std::vector<size_t>> byQuery;
    for (const size_t place : row.samples) byQuery[keyOf(run.samples[place])].push_back(place);
    for (const auto& [query, places] : byQuery) {
      if (Times times = timesOf(run, places); !times.empty())
        queries.push_back({std::move(times), chart.series.size()});
    }
    chart.series.push_back({title, Series::Style::Marks, color});
  });
  if (queries.size() > kMostChartPoints) {
    chart.title =
        titleAt(phrase("The {} slowest of {} queries", kMostChartPoints, formatCount(queries.size())),
                run.record, scale);
    keepSlowest(queries);
  }
  std::set<QueryKey> keys;
  for (const QueryTimes& query : queries) keys.insert(keyOf(run.samples[query.repetitions.front().second]));
  const std::vector<QueryKey> order(keys.begin(), keys.end());
  chart.x.categories = namesUnder(order, hasSeveralTasks);
  for (const QueryTimes& query : queries) {
    const size_t place = query.repetitions[query.repetitions.size() / 2].second;
    const auto x =
        static_cast<double>(std::ranges::lower_bound(order, keyOf(run.samples[place])) - order.begin());
    chart.series[query.series].points.push_back(
        {x, query.middle(), 0, 0, tipOf(run.samples[place], query.middle()), place});
  }
  std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
  return chart;
}

}  // namespace limno
