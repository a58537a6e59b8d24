#include "suites/sql/views/sql_tables.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/plan/plan.h"
#include "harness/samples/geometric_mean.h"
#include "report/wording.h"
#include "suites/sql/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

// A Grid holds the measured rows of one step at one scale.
class Grid {
 public:
  Grid(const Analysis& run, double scale, std::string_view step) : run_(run) {
    for (const SummaryRow& row : run.summary) {
      const SummaryKey& key = row.key;
      if (key.scale != scale || key.step != step || key.phase != Phase::Measured) continue;
      rows_[{key.group, key.setup, key.metric}] = &row;
      setups.insert(key.setup);
      if (!key.group.empty() && (groups.empty() || groups.back() != key.group)) groups.push_back(key.group);
    }
  }

  const SummaryRow* find(const std::string& group, const std::string& setup,
                         const std::string& metric) const {
    const auto row = rows_.find({group, setup, metric});
    return row == rows_.end() ? nullptr : row->second;
  }

  // The cell shows the status in place of a figure that isn't usable.
  void addCell(const std::string& group, const std::string& setup, const std::string& metric,
               Table& table) const {
    const SummaryRow* row = find(group, setup, metric);
    std::vector<std::string>& cells = table.rows.back();
    cells.push_back(row == nullptr    ? ""
                    : row->isUsable() ? formatValue(row->median.value, row->unit)
                                      : statusTitle(row->status));
    if (row != nullptr && isProblem(row->status)) table.raiseAlarm(cells.size() - 1);
  }

  // Returns the row count from the first set-up that has a usable result.
  std::string rowCount(const std::string& group, const std::string& metric) const {
    for (const std::string& setup : setups) {
      const SummaryRow* row = find(group, setup, metric);
      if (row == nullptr || !row->isUsable()) continue;
      const Facts& facts = run_.samples[row->samples.front()].facts;
      if (facts.contains("rows")) return formatNumber(facts.at("rows"));
    }
    return {};
  }

  std::set<std::string> setups;
  std::vector<std::string> groups;

 private:
  const Analysis& run_;
  std::map<std::tuple<std::string, std::string, std::string>, const SummaryRow*> rows_;
};

// The mean and the sum go on top, where they are seen without scrolling.
void addMeans(const std::vector<std::vector<double>>& shared, size_t queries, Table& table) {
  const size_t count = shared.front().size();
  if (count == 0 || queries < 2) return;
  std::vector<std::string> means{
      count == queries ? phrase("Geometric mean") : phrase("Geometric mean of {}", count), ""};
  std::vector<std::string> sums{count == queries ? phrase("Sum") : phrase("Sum of {}", count), ""};
  for (const std::vector<double>& times : shared) {
    means.push_back(formatSeconds(geometricMean(times)));
    sums.push_back(formatSeconds(std::accumulate(times.begin(), times.end(), 0.0)));
  }
  for (std::vector<std::string>* row : {&sums, &means}) {
    row->emplace_back();
    table.rows.insert(table.rows.begin(), std::move(*row));
  }
  for (const auto& [row, column] : std::exchange(table.alarms, {})) table.alarms.emplace(row + 2, column);
}

}  // namespace

Table sqlQueriesTable(const Analysis& run, double scale) {
  const Grid grid(run, scale, kQueryStep);
  Table table{{{phrase("Query")}, {phrase("Rows"), true}}};
  for (const std::string& setup : grid.setups) table.columns.push_back({setup, true});
  table.columns.push_back({phrase("Checked by")});
  std::vector<std::vector<double>> shared(grid.setups.size());  // by set-up
  for (const std::string& query : grid.groups) {
    table.rows.push_back({query, grid.rowCount(query, "time")});
    std::vector<double> medians;
    std::set<std::string> checkers;
    for (const std::string& setup : grid.setups) {
      grid.addCell(query, setup, "time", table);
      const SummaryRow* row = grid.find(query, setup, "time");
      if (row == nullptr || !row->isUsable()) continue;
      medians.push_back(row->median.value);
      checkers.insert(checkerTitle(row->checkedBy));
    }
    table.rows.back().push_back(joined({checkers.begin(), checkers.end()}, " + "));
    for (size_t i = 0; medians.size() == shared.size() && i < shared.size(); ++i)
      shared[i].push_back(medians[i]);
  }
  if (!shared.empty()) addMeans(shared, grid.groups.size(), table);
  return table;
}

Table sqlLoadTable(const Analysis& run, double scale) {
  const Grid grid(run, scale, kLoadStep);
  Table table{{{phrase("Table")}, {phrase("Rows"), true}}};
  if (grid.setups.empty()) return table;
  for (const std::string& setup : grid.setups)
    table.columns.insert(table.columns.end(), {{setup, true}, {phrase("Size"), true}});
  const auto addCells = [&](const std::string& group, const char* timeMetric) {
    for (const std::string& setup : grid.setups) {
      for (const char* metric : {timeMetric, "size"}) grid.addCell(group, setup, metric, table);
    }
  };
  table.rows.push_back({phrase("All tables"), ""});
  addCells("", "time");
  for (const std::string& name : grid.groups) {
    table.rows.push_back({name, grid.rowCount(name, "total")});
    addCells(name, "total");
  }
  return table;
}

Table sqlCostTable(const Analysis& run, double scale) {
  const Grid queries(run, scale, kQueryStep);
  const Grid month(run, scale, kMonthStep);
  std::set<std::string> priced;
  for (const SummaryRow& row : run.summary) {
    if (row.key.metric == kCost && row.key.scale == scale) priced.insert(row.key.setup);
  }
  Table table{{{phrase("Cost of")}}};
  if (priced.empty()) return table;
  for (const std::string& setup : priced) table.columns.push_back({setup, true});
  const auto addRow = [&](const std::string& title, const Grid& grid, const std::string& group) {
    table.rows.push_back({title});
    for (const std::string& setup : priced) grid.addCell(group, setup, kCost, table);
  };
  if (!month.setups.empty()) addRow(phrase("A month"), month, "");
  addRow(phrase("The workload"), queries, "");
  for (const std::string& query : queries.groups) addRow(query, queries, query);
  return table;
}

std::string sqlCostExplanation() {
  return phrase(
      "These are in the currency of the plan's prices. Only the time of the queries counts, and neither idle "
      "time nor the load.");
}

std::string sqlQueriesExplanation() {
  return phrase(
      "Each time is a median, with every row fetched. The mean and the sum cover the queries that every "
      "set-up has answered well.");
}

std::string sqlLoadExplanation() {
  return phrase(
      "A load includes the table's layout and statistics, and is measured in up to three trials. An engine's "
      "first table also pays "
      "for warming it up.");
}

std::string workloadNotice(const RunRecord& record) {
  const auto name = record.conditions.find("workload");
  const ReadyWorkload* workload = name == record.conditions.end() ? nullptr : readyWorkload(name->second);
  if (workload == nullptr) return {};
  return phrase(
      "The workload is derived from {}. These results are not comparable with published {} results.",
      workload->benchmark, workload->benchmark);
}

}  // namespace limno
