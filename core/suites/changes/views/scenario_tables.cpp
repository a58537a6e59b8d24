#include "suites/changes/views/scenario_tables.h"

#include <algorithm>
#include <array>

#include "base/units.h"
#include "report/wording.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

using Writes = std::vector<WriteName>;

std::string readersFinding(const WriteFigures& figures, const std::string& setup, const Writes& writes) {
  size_t reads = 0;
  Writes overlapped;
  for (const WriteName& write : writes) {
    const SummaryRow* row = figures.usableRow(setup, write, kReadBeside);
    if (row == nullptr) continue;
    overlapped.push_back(write);
    for (const size_t place : row->samples) {
      const Facts& facts = figures.run().samples[place].facts;
      reads += facts.contains(kReadsFact) ? static_cast<size_t>(facts.at(kReadsFact)) : 0;
    }
  }
  if (overlapped.empty()) return phrase("no read began before the write was over");
  return phrase("{} scans, each of a committed state; {} each, against {} alone", formatCount(reads),
                cellOf(figures.meanOf(setup, overlapped, kReadBeside), "s"),
                cellOf(figures.meanOf(setup, overlapped, kScanTime), "s"));
}

std::string writersFinding(const WriteFigures& figures, const std::string& setup, const Writes& writes) {
  return phrase("no update lost; commits a second: {}; conflicts that were retried: {}",
                cellOf(figures.meanOf(setup, writes, kCommitRate), ""),
                cellOf(figures.meanOf(setup, writes, kConflicts), ""));
}

std::string travelFinding(const WriteFigures& /*figures*/, const std::string& /*setup*/,
                          const Writes& /*writes*/) {
  return phrase("each earlier round read as it was");
}

std::string schemaFinding(const WriteFigures& /*figures*/, const std::string& /*setup*/,
                          const Writes& /*writes*/) {
  return phrase("old and new rows read right");
}

std::string killFinding(const WriteFigures& figures, const std::string& setup, const Writes& writes) {
  const SummaryRow* row = figures.usableRow(setup, writes.front(), "time");
  if (row == nullptr) return {};
  const auto committed = static_cast<size_t>(std::ranges::count_if(row->samples, [&](size_t place) {
    const Facts& facts = figures.run().samples[place].facts;
    return facts.contains(kCommittedFact) && facts.at(kCommittedFact) > 0;
  }));
  const std::string outcome =
      phrase("undone whole {}×, committed whole {}×", row->samples.size() - committed, committed);
  const std::optional<double> left = figures.meanOf(setup, writes, kBytesLeft);
  return left ? phrase("{}; {} left behind", outcome, formatBytes(*left)) : outcome;
}

struct Scenario {
  const char* step;
  const char* group;
  std::string (*finding)(const WriteFigures& figures, const std::string& setup, const Writes& writes);
};

constexpr std::array kScenarios{
    Scenario{kReadersStep, kWriteGroup, readersFinding}, Scenario{kReadersStep, kCompactTask, readersFinding},
    Scenario{kWritersStep, kWriteGroup, writersFinding}, Scenario{kTravelStep, kReadGroup, travelFinding},
    Scenario{kSchemaStep, kAddGroup, schemaFinding},     Scenario{kSchemaStep, kRenameGroup, schemaFinding},
    Scenario{kKillStep, kWritingGroup, killFinding},     Scenario{kKillStep, kCommittingGroup, killFinding}};

void addScenarioRow(const WriteFigures& figures, const Scenario& scenario, const std::string& setup,
                    Table& table) {
  Writes writes = figures.writesOf(scenario.step, scenario.group);
  std::erase_if(writes,
                [&](const WriteName& write) { return figures.find(setup, write, "time") == nullptr; });
  // What goes wrong after a change of schema shows in the writes around it.
  Writes judged = figures.writesOf(scenario.step, kPrepareGroup);
  if (writes.empty() && figures.statusOf(setup, judged) == Status::Ok) return;
  judged.insert(judged.begin(), writes.begin(), writes.end());
  const Status status = figures.statusOf(setup, judged);
  const std::optional<double> seconds =
      status == Status::Ok ? figures.meanOf(setup, writes, "time") : std::nullopt;
  const std::string finding = seconds ? scenario.finding(figures, setup, writes)
                                      : shortened(singleLine(figures.detailOf(setup, judged, status)), 160);
  table.rows.push_back(
      {stepTitle(scenario.step, scenario.group), setup, cellOf(seconds, "s"), statusTitle(status), finding});
  if (isProblem(status)) table.raiseAlarm(3);
}

}  // namespace

Table scenarioTable(const WriteFigures& figures) {
  Table table{{{phrase("Scenario")},
               {phrase("Set-up")},
               {phrase("Time"), true},
               {phrase("Status")},
               {phrase("Finding")}}};
  for (const Scenario& scenario : kScenarios) {
    for (const std::string& setup : figures.setups()) addScenarioRow(figures, scenario, setup, table);
  }
  return table;
}

Table indexAndViewTable(const WriteFigures& figures) {
  Table table{{{phrase("Set-up")},
               {phrase("Index built"), true},
               {phrase("View built"), true},
               {phrase("A round"), true},
               {phrase("Search"), true},
               {phrase("Rollup"), true},
               {phrase("Most rounds behind"), true},
               {phrase("Status")}}};
  if (figures.writesOf(kBuildStep).empty()) return table;
  const Writes rounds = figures.rounds(kWholeRows);
  for (const std::string& setup : figures.setups()) {
    const auto built = [&](const char* group) {
      const Writes build{{kBuildStep, group}};
      const Status status = figures.statusOf(setup, build);
      return status == Status::Ok ? cellOf(figures.meanOf(setup, build, "time"), "s") : statusTitle(status);
    };
    Writes searched;
    std::optional<double> behind;
    for (const WriteName& round : rounds) {
      if (figures.find(setup, round, kSearchTime) != nullptr) searched.push_back(round);
      if (const SummaryRow* row = figures.usableRow(setup, round, kStaleness))
        behind = std::max(behind.value_or(0), row->max);
    }
    table.rows.push_back({setup, built(kIndexGroup), built(kViewGroup),
                          cellOf(figures.meanOf(setup, rounds, "time"), "s"),
                          cellOf(figures.meanOf(setup, searched, kSearchTime), "s"),
                          cellOf(figures.meanOf(setup, rounds, kRollupTime), "s"), cellOf(behind, "")});
    addStatusCell(figures.statusOf(setup, rounds), table);
  }
  return table;
}

}  // namespace limno
