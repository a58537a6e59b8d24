#include "report/charts/heat_map.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/group_labels.h"
#include "report/charts/shortlist.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kMostColumns = 30;  // so that each cell has room for its number
constexpr std::array<double, kCellShades - 1> kShadeBounds{1.1, 3, 10, 100, 1000};

struct Cell {
  Status status = Status::Ok;
  size_t sample = 0;  // the worst
  std::vector<double> times;
  double seconds = 0;
};

struct QueryColumn {
  std::string group;
  std::map<std::string, Cell> cells;  // by set-up
};

std::vector<QueryColumn> columnsOf(const Analysis& run, double scale, const std::string& task) {
  std::vector<QueryColumn> columns;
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
  for (QueryColumn& column : columns) {
    std::erase_if(column.cells, [](const auto& entry) { return entry.second.status == Status::Canceled; });
    for (auto& [setup, cell] : column.cells) cell.seconds = cell.times.empty() ? 0 : median(cell.times);
  }
  return columns;
}

// A barred set-up may be fast because it is wrong, so its time counts only if no other set-up has one.
double fastestIn(const QueryColumn& column, const std::set<std::string>& barred) {
  std::pair fastest{true, std::numeric_limits<double>::infinity()};
  for (const auto& [setup, cell] : column.cells) {
    if (cell.status == Status::Ok) fastest = std::min(fastest, {barred.contains(setup), cell.seconds});
  }
  return fastest.second;
}

// Returns the note on what is left out.
std::string shorten(std::vector<QueryColumn>& columns, const std::string& leader,
                    const std::set<std::string>& barred) {
  std::vector<ShortlistEntry> entries;
  for (const QueryColumn& column : columns) {
    ShortlistEntry& entry = entries.emplace_back(ShortlistEntry{.fastest = fastestIn(column, barred)});
    for (const auto& [setup, cell] : column.cells) {
      entry.status = std::max(entry.status, cell.status);
      entry.slowest = std::max(entry.slowest, cell.seconds);
      if (setup == leader) entry.leaders = cell.seconds;
    }
  }
  const Shortlist shortlist = shortlistOf(entries, kMostColumns, leader);
  std::vector<QueryColumn> kept;
  kept.reserve(shortlist.places.size());
  for (const size_t place : shortlist.places) kept.push_back(std::move(columns[place]));
  columns = std::move(kept);
  return shortlist.note;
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
  std::vector<QueryColumn> columns = columnsOf(run, scale, task);
  const bool named = viewsOf(run.record).namesQueries;
  Chart chart{chartId("heat-map", task),
              titleAt(named ? phrase("Each query against its fastest")
                            : phrase("Each query of {} against its fastest", task),
                      run.record, scale),
              {named ? phrase("Query") : phrase("Queries, by group")}};
  std::vector<std::string> setups;
  std::set<std::string> barred;
  const Ranking ranking = rankingOf(run, {task}, scale);
  // The ranking is reversed because the chart counts its rows from the bottom.
  for (const Standing& standing : std::vector(ranking.standings.rbegin(), ranking.standings.rend())) {
    if (standing.status == Status::Unsupported) continue;
    const std::string& setup = setups.emplace_back(standing.setup);
    const std::string name = shortened(setup, 30);
    if (isProblem(standing.status)) barred.insert(setup);
    chart.y.categories.push_back(barred.contains(setup) ? phrase("{} (not ranked)", name) : name);
  }
  if (setups.size() < 2 || columns.empty()) return chart;

  if (std::string note = shorten(columns, setups.back(), barred); !note.empty())
    chart.x.title = std::move(note);
  std::vector<std::string_view> groups;
  groups.reserve(columns.size());
  for (const QueryColumn& column : columns) groups.emplace_back(column.group);
  chart.x.categories = groupLabels(groups);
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
           .sample = cell.sample,
           .label = isUsable ? formatSeconds(cell.seconds) + "\n" + ratioText(ratio) : ""});
    }
  }
  if (chart.series.back().points.empty()) chart.series.pop_back();
  return chart;
}

}  // namespace limno
