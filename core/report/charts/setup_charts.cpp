#include "report/charts/setup_charts.h"

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/curves.h"
#include "report/charts/setup_colors.h"
#include "report/charts/shortlist.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

// Each set-up's bar is the largest of its usable figures that cover all tables or all queries.
Chart barForEachSetup(Chart chart, const Analysis& run, double scale, std::string_view metric) {
  const std::vector<std::string> setups = setupsOf(run);
  for (const std::string& setup : setups) {
    const SummaryRow* largest = nullptr;
    for (const SummaryRow& row : run.summary) {
      const bool fits = row.key.setup == setup && row.key.scale == scale && row.key.metric == metric &&
                        row.key.group.empty() && row.isUsable();
      if (fits && (largest == nullptr || row.median.value > largest->median.value)) largest = &row;
    }
    if (largest == nullptr) continue;
    const auto place = static_cast<double>(chart.x.categories.size());
    chart.series.push_back(
        {"", Series::Style::Bars, setupColors(setups).at(setup), {medianPoint(*largest, place, setup)}, 0.6});
    chart.series.back().points.front().label = formatValue(largest->median.value, largest->unit);
    chart.x.categories.push_back(setup);
  }
  if (!chart.series.empty()) chart.title = titleAt(chart.title, run.record, scale);
  return chart;
}

// Returns the names of the queries to show, in the order of their first rows, and notes any that are left
// out.
std::vector<std::string> shownQueries(const std::vector<const SummaryRow*>& rows, const std::string& leader,
                                      Axis& axis) {
  constexpr size_t kMostQueries = 15;  // so that each can be named
  std::vector<std::string> names;
  std::vector<ShortlistEntry> entries;
  for (const SummaryRow* row : rows) {
    const auto place = static_cast<size_t>(std::ranges::find(names, row->key.group) - names.begin());
    const double seconds = row->median.value;
    if (place == names.size()) {
      names.push_back(row->key.group);
      entries.push_back({.fastest = seconds});
    }
    entries[place].slowest = std::max(entries[place].slowest, seconds);
    entries[place].fastest = std::min(entries[place].fastest, seconds);
    if (row->key.setup == leader) entries[place].leaders = seconds;
  }
  const auto [places, note] = shortlistOf(entries, kMostQueries, leader);
  if (!note.empty()) axis.title = note;
  std::vector<std::string> shown;
  shown.reserve(places.size());
  for (const size_t place : places) shown.push_back(names[place]);
  return shown;
}

}  // namespace

std::vector<Chart> setupCharts(const Analysis& run, double scale) {
  return {
      barForEachSetup({"load-time", phrase("Load time"), {}, {phrase("Time"), "s"}}, run, scale, "time"),
      sideBySideChart(run, scale),
      barForEachSetup({"table-size", phrase("Table size"), {}, {phrase("Size"), "B"}}, run, scale, "size"),
      barForEachSetup({"memory", phrase("Peak memory"), {}, {phrase("Peak memory"), "B"}}, run, scale,
                      "memory")};
}

Chart sideBySideChart(const Analysis& run, double scale) {
  Chart chart{"queries", phrase("Each query"), {phrase("Query")}, {phrase("Median time"), "s", true}};
  std::vector<const SummaryRow*> rows;
  for (const SummaryRow& row : run.summary) {
    if (isQueryTime(row) && row.key.scale == scale && row.isUsable()) rows.push_back(&row);
  }
  if (rows.empty()) return chart;
  chart.title = titleAt(chart.title, run.record, scale);
  const std::vector<std::string> queries =
      shownQueries(rows, rankingOf(run, {rows.front()->key.step}, scale).standings.front().setup, chart.x);
  for (const std::string& query : queries) chart.x.categories.push_back(shortened(query, 16));
  addBarGroups(chart, setupsOf(run), [&](size_t query, const std::string& setup) {
    const auto row = std::ranges::find_if(rows, [&](const SummaryRow* one) {
      return one->key.group == queries[query] && one->key.setup == setup;
    });
    return row == rows.end() ? nullptr : *row;
  });
  return chart;
}

void addBarGroups(Chart& chart, const std::vector<std::string>& setups,
                  const std::function<const SummaryRow*(size_t, const std::string&)>& rowOf) {
  // A bar's length means nothing on a log axis. Marks stand closer, so that their groups stay apart.
  const Series::Style style = chart.y.log ? Series::Style::Marks : Series::Style::Bars;
  const double span = chart.y.log ? 0.45 : 0.8;
  const double width = span / static_cast<double>(setups.size());
  const std::map<std::string, int> colors = setupColors(setups);
  for (int slot = 0; slot < std::ssize(setups); ++slot) {
    Series bars{setups[slot], style, colors.at(setups[slot]), {}, width};
    for (size_t category = 0; category < chart.x.categories.size(); ++category) {
      const SummaryRow* row = rowOf(category, bars.name);
      if (row == nullptr) continue;
      const double x = static_cast<double>(category) - span / 2 + (slot + 0.5) * width;
      bars.points.push_back(medianPoint(*row, x, rowTitle(row->key, true)));
      if (isQueryTime(*row)) bars.points.back().sample = row->samples.front();
    }
    if (!bars.points.empty()) chart.series.push_back(std::move(bars));
  }
}

ChartPoint medianPoint(const SummaryRow& row, double x, const std::string& heading) {
  const auto [value, low, high] = row.median;
  std::string tip =
      heading + "\n" +
      phrase("Median: {} ({} {})", formatValue(value, row.unit), fmt::format("{:.6g}", value), row.unit);
  if (!intervalText(row).empty()) tip += "\n" + phrase("95% interval: {}", intervalText(row));
  return {x, value, low, high, tip + "\n" + phrase("Samples: {}", formatCount(row.n))};
}

}  // namespace limno
