#include "report/profiles/profile_tables.h"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "base/json.h"
#include "base/phrase.h"
#include "base/units.h"
#include "report/profiles/findings.h"
#include "report/wording.h"

namespace limno {
namespace {

struct OperatorColumn {
  std::string title;
  std::optional<double> Operator::* figure;
  std::string_view unit;

  std::string textOf(std::optional<double> value) const {
    if (!value) return {};
    return unit.empty() ? formatNumber(*value) : formatValue(*value, unit);
  }
};

std::vector<OperatorColumn> summedColumns() {
  return {{phrase("Rows read"), &Operator::rowsRead},
          {phrase("Steps of full scans"), &Operator::fullScanSteps},
          {phrase("Bytes read"), &Operator::bytesRead, "B"},
          {phrase("Files read"), &Operator::filesRead},
          {phrase("Files skipped"), &Operator::filesSkipped},
          {phrase("Shuffled"), &Operator::shuffledBytes, "B"},
          {phrase("Spilled"), &Operator::spilledBytes, "B"}};
}

std::vector<OperatorColumn> filledColumns(const Profile& profile) {
  std::vector<OperatorColumn> columns{{phrase("Own time"), &Operator::seconds, "s"},
                                      {phrase("Rows"), &Operator::rows},
                                      {phrase("Expected"), &Operator::estimatedRows},
                                      {phrase("Executions"), &Operator::executions}};
  std::ranges::move(summedColumns(), std::back_inserter(columns));
  std::erase_if(columns, [&](const OperatorColumn& column) {
    // A column of zeros would only take room, and the totals have those.
    return sumOf(profile, column.figure).value_or(0) <= 0;
  });
  return columns;
}

const SummaryRow* measuredRowOf(const Analysis& run, const Profile& profile, std::string_view metric) {
  const auto row = std::ranges::find_if(run.summary, [&](const SummaryRow& candidate) {
    const SummaryKey& key = candidate.key;
    return key.group == profile.query && key.setup == profile.setup && key.scale == profile.scale &&
           key.metric == metric && key.phase == Phase::Measured;
  });
  return row == run.summary.end() ? nullptr : &*row;
}

std::string medianOrStatus(const SummaryRow* row) {
  if (row == nullptr) return {};
  return row->isUsable() ? formatValue(row->median.value, row->unit) : statusTitle(row->status);
}

}  // namespace

Profiles profilesOf(const Analysis& run, double scale, const std::string& query) {
  Profiles profiles;
  for (const Profile& profile : run.profiles) {
    if (profile.scale == scale && (query.empty() || profile.query == query)) profiles.push_back(&profile);
  }
  std::ranges::stable_sort(profiles, {}, &Profile::setup);
  return profiles;
}

const Profile* profileOf(const Analysis& run, const std::string& setup, double scale,
                         const std::string& query) {
  const auto found = std::ranges::find_if(run.profiles, [&](const Profile& profile) {
    return profile.query == query && profile.setup == setup && profile.scale == scale;
  });
  return found == run.profiles.end() ? nullptr : &*found;
}

std::vector<std::string> profiledQueries(const Analysis& run) {
  std::vector<std::string> queries;
  for (const Profile& profile : run.profiles) {
    if (std::ranges::count(queries, profile.query) == 0) queries.push_back(profile.query);
  }
  return queries;
}

Table profileTotalsTable(const Analysis& run, const Profiles& profiles) {
  Table table{{{}}};
  for (const Profile* profile : profiles) table.columns.push_back({profile->setup, true});
  const auto addRow = [&](const std::string& title, const auto& textOf) {
    std::vector<std::string> cells{title};
    for (const Profile* profile : profiles) cells.push_back(textOf(*profile));
    if (std::ranges::count(cells, "") < std::ssize(profiles)) table.rows.push_back(std::move(cells));
  };
  addRow(phrase("Median time"),
         [&](const Profile& profile) { return medianOrStatus(measuredRowOf(run, profile, "time")); });
  addRow(phrase("Median CPU time"),
         [&](const Profile& profile) { return medianOrStatus(measuredRowOf(run, profile, "cpu")); });
  for (const OperatorColumn& column : summedColumns())
    addRow(column.title,
           [&](const Profile& profile) { return column.textOf(sumOf(profile, column.figure)); });
  return table;
}

Table operatorsTable(const Profile& profile) {
  const std::vector<OperatorColumn> columns = filledColumns(profile);
  Table table{{{phrase("Operator")}}};
  for (const OperatorColumn& column : columns) table.columns.push_back({column.title, true});
  const bool hasConditions =
      std::ranges::any_of(profile.operators, [](const Operator& node) { return !node.detail.empty(); });
  if (hasConditions) table.columns.push_back({phrase("Conditions")});
  const Operator* costliest = costliestOperator(profile);
  for (const Operator& node : profile.operators) {
    std::vector<std::string>& cells = table.rows.emplace_back(1);
    for (int level = 0; level < node.depth; ++level) cells[0] += "· ";
    cells[0] += operatorTitle(node);
    for (const OperatorColumn& column : columns) cells.push_back(column.textOf(node.*column.figure));
    if (hasConditions) cells.push_back(node.detail);
    if (&node == costliest) table.raiseAlarm(0);
  }
  return table;
}

Table findingsTable(const Analysis& run, Profiles profiles, size_t mostProfiles) {
  std::map<const Profile*, double> seconds;
  for (const Profile* profile : profiles) {
    const SummaryRow* row = measuredRowOf(run, *profile, "time");
    if (row != nullptr)
      seconds[profile] =
          row->status == Status::Timeout ? std::numeric_limits<double>::max() : row->median.value;
  }
  std::ranges::stable_sort(profiles, std::greater<>(),
                           [&](const Profile* profile) { return seconds[profile]; });
  profiles.resize(std::min(profiles.size(), mostProfiles));
  Table table{{{phrase("Query")}, {phrase("Set-up")}, {phrase("Median time"), true}, {phrase("Finding")}}};
  for (const Profile* profile : profiles) {
    std::vector<std::string> cells{profile->query, profile->setup,
                                   medianOrStatus(measuredRowOf(run, *profile, "time"))};
    for (const std::string& finding : findingsOf(*profile)) {
      table.rows.push_back(std::exchange(cells, std::vector<std::string>(cells.size())));
      table.rows.back().push_back(finding);
    }
  }
  return table;
}

Json profilesJson(const Profiles& profiles) {
  Json list = Json::array();
  for (const Profile* profile : profiles)
    list.emplace_back(profileToJson(*profile))
        .update({{"findings", findingsOf(*profile)}, {"suggestions", suggestionsOf(*profile)}});
  return list;
}

}  // namespace limno
