#include "report/charts/heat_map.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "report/ranking_views.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kMostColumns = 100;
constexpr std::array<double, kCellShades - 1> kShadeBounds{1.1, 3, 10, 100, 1000};

struct Cell {
  Status status = Status::Ok;
  size_t sample = 0;  // the worst
  std::vector<double> times;
  double seconds = 0;
};

struct Column {
  std::string group;
  std::map<std::string, Cell> cells;  // by set-up

  // A column with a problem ranks highest, and after that a slower column ranks higher.
  std::pair<Status, double> interest() const {
    std::pair most{Status::Ok, 0.0};
    for (const auto& [setup, cell] : cells) most = std::max(most, {cell.status, cell.seconds});
    return most;
  }
};

std::vector<Column> columnsOf(const Analysis& run, double scale, const std::string& task) {
  std::vector<Column> columns;
  std::map<std::pair<std::string, int>, size_t> placeOf;
  for (const SummaryRow& row : run.summary) {
    if (!isQueryTime(row) || row.key.scale != scale || row.key.step != task ||
        row.status == Status::Unsupported)
      continue;
    for (const size_t place : row.samples) {
      const Sample& sample = run.samples[place];
      const auto [entry, isNew] = placeOf.try_emplace({sample.group, sample.queryNumber}, columns.size());
      if (isNew) columns.push_back({sample.group});
      Cell& cell = columns[entry->second].cells[sample.setup];
      if (sample.status >= cell.status) std::tie(cell.status, cell.sample) = std::tie(sample.status, place);
      if (sample.value) cell.times.push_back(*sample.value);
    }
  }
  for (Column& column : columns) {
    std::erase_if(column.cells, [](const auto& entry) { return entry.second.status == Status::Canceled; });
    for (auto& [setup, cell] : column.cells) cell.seconds = cell.times.empty() ? 0 : median(cell.times);
  }
  return columns;
}

void keepMostInteresting(std::vector<Column>& columns) {
  std::vector<std::pair<std::pair<Status, double>, size_t>> order;
  order.reserve(columns.size());
  for (const Column& column : columns) order.emplace_back(column.interest(), order.size());
  std::ranges::sort(order, std::greater<>());
  order.resize(kMostColumns);
  std::ranges::sort(order, {}, [](const auto& entry) { return entry.second; });
  std::vector<Column> kept;
  kept.reserve(order.size());
  for (const auto& [interest, place] : order) kept.push_back(std::move(columns[place]));
  columns = std::move(kept);
}

// A group's name stands under its middle column.
std::vector<std::string> groupLabels(const std::vector<Column>& columns) {
  std::vector<std::string> labels(columns.size());
  for (size_t begin = 0, end = 0; begin < columns.size(); begin = end) {
    while (end < columns.size() && columns[end].group == columns[begin].group) ++end;
    labels[(begin + end - 1) / 2] = columns[begin].group;
  }
  return labels;
}

// A barred set-up may be fast because it is wrong, so its time counts only if no other set-up has one.
double fastestIn(const Column& column, const std::set<std::string>& barred) {
  std::pair fastest{true, std::numeric_limits<double>::infinity()};
  for (const auto& [setup, cell] : column.cells) {
    if (cell.status == Status::Ok) fastest = std::min(fastest, {barred.contains(setup), cell.seconds});
  }
  return fastest.second;
}

// Returns an empty series for each shade, and a last one for cells with a problem.
std::vector<Series> emptyShades() {
  std::vector<Series> shades{{phrase("fastest"), Series::Style::Cells, 0}};
  for (int shade = 1; shade < kCellShades; ++shade) {
    shades.push_back({shade < kCellShades - 1 ? phrase("up to {}×", formatNumber(kShadeBounds.at(shade)))
                                              : phrase("over {}×", formatNumber(kShadeBounds.back())),
                      Series::Style::Cells, shade});
  }
  shades.push_back({phrase("wrong, failed or timed out"), Series::Style::Cells, -1});
  return shades;
}

}  // namespace

Chart heatMap(const Analysis& run, double scale, const std::string& task) {
  std::vector<Column> columns = columnsOf(run, scale, task);
  const bool named = viewsOf(run.record).namesQueries;
  Chart chart{chartId("heat-map", task),
              titleAt(named ? phrase("Each query against its fastest")
                            : phrase("Each query of {} against its fastest", task),
                      run.record, scale),
              {named ? phrase("Query") : phrase("Queries, by group")}};
  if (columns.size() > kMostColumns) {
    chart.x.title = phrase("The {} slowest or failing queries of {}, by group", kMostColumns,
                           formatCount(columns.size()));
    keepMostInteresting(columns);
  }
  chart.x.categories = groupLabels(columns);

  std::vector<std::string> setups;
  std::set<std::string> barred;
  const Ranking ranking = rankingOf(run, {task}, scale);
  // The ranking is reversed because the chart counts its rows from the bottom.
  for (const Standing& standing : std::vector(ranking.standings.rbegin(), ranking.standings.rend())) {
    if (standing.status == Status::Unsupported) continue;
    const std::string& setup = setups.emplace_back(standing.setup);
    const std::string name = shortened(setup, 30);
    if (isProblem(standing.status)) barred.insert(setup);
    chart.y.categories.push_back((barred.contains(setup) ? phrase("{} (not ranked)", name) : name) + "\n" +
                                 holdingOf(run.record, setup));
  }
  if (setups.size() < 2 || columns.empty()) return chart;

  chart.series = emptyShades();
  for (size_t x = 0; x < columns.size(); ++x) {
    const double fastest = fastestIn(columns[x], barred);
    for (const auto& [setup, cell] : columns[x].cells) {
      if (std::ranges::count(setups, setup) == 0) continue;
      const bool isUsable = cell.status == Status::Ok;
      const double ratio = cell.seconds / fastest;
      const auto shade =
          isUsable ? std::ranges::lower_bound(kShadeBounds, ratio) - kShadeBounds.begin() : kCellShades;
      const std::string outcome =
          isUsable ? fmt::format("{} ({}×)", formatSeconds(cell.seconds), formatNumber(ratio))
                   : statusTitle(cell.status);
      chart.series[shade].points.push_back(
          {.x = static_cast<double>(x),
           .y = static_cast<double>(std::ranges::find(setups, setup) - setups.begin()),
           .tip = fmt::format("{} · {}: {}\n{}", columns[x].group, setup,
                              shortened(run.samples[cell.sample].query, 120), outcome),
           .sample = cell.sample});
    }
  }
  if (chart.series.back().points.empty()) chart.series.pop_back();
  return chart;
}

}  // namespace limno
