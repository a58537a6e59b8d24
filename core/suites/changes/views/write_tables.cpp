#include "suites/changes/views/write_tables.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/setup_facts.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

// Returns how many scans it takes for a compaction to save the time that it cost.
std::string paybackOf(double cost, std::optional<double> before, std::optional<double> after) {
  constexpr double kLeastGain = 1.1;  // less is within the noise of one scan
  if (!before || !after) return {};
  if (*before < *after * kLeastGain) return phrase("no clear gain");
  return formatNumber(std::ceil(cost / (*before - *after)));
}

}  // namespace

Table bulkTable(const WriteFigures& figures) {
  Table table{{{phrase("Operation")},
               {phrase("Set-up")},
               {phrase("Time"), true},
               {phrase("95% interval"), true},
               {phrase("Written"), true},
               {phrase("New files"), true},
               {phrase("Data"), true},
               {phrase("Metadata"), true},
               {phrase("Read after"), true},
               {phrase("Status")}}};
  for (const WriteName& write : figures.bulkWrites()) {
    for (const std::string& setup : figures.setups()) {
      if (figures.find(setup, write, "time") == nullptr) continue;
      const auto figure = [&](const char* metric, const char* unit) {
        return cellOf(figures.meanOf(setup, {write}, metric), unit);
      };
      const SummaryRow* time = figures.usableRow(setup, write, "time");
      table.rows.push_back({stepTitle(write.step, write.group), setup, figure("time", "s"),
                            time == nullptr ? "" : intervalText(*time), figure(kBytesWritten, "B"),
                            figure(kFilesWritten, ""), figure(kDataSize, "B"), figure(kMetadataSize, "B"),
                            figure(kScanTime, "s")});
      addStatusCell(figures.statusOf(setup, {write}), table);
    }
  }
  return table;
}

Table captureTable(const WriteFigures& figures, const std::string& group) {
  Table table{{{phrase("Set-up")},
               {phrase("A round"), true},
               {phrase("Written"), true},
               {phrase("Scan"), true},
               {phrase("Look-up"), true},
               {phrase("Compaction"), true},
               {phrase("Scans to repay it"), true},
               {phrase("Status")}}};
  const std::vector<WriteName> rounds = figures.rounds(group);
  const WriteName start{kCaptureStep, group, 0};
  const WriteName compaction{kCompactStep, group};
  for (const std::string& setup : rounds.empty() ? std::vector<std::string>() : figures.setups()) {
    if (figures.find(setup, rounds.front(), "time") == nullptr) continue;
    const auto figure = [&](const WriteName& write, const char* metric) {
      return figures.meanOf(setup, {write}, metric);
    };
    const auto sequence = [&](const char* metric) {
      std::vector<std::string> stages;
      for (const WriteName& write : {start, rounds.back(), compaction}) {
        if (const std::optional<double> seconds = figure(write, metric))
          stages.push_back(formatSeconds(*seconds));
        else
          break;
      }
      return joined(stages, " → ");
    };
    const Status compacted = figures.statusOf(setup, {compaction});
    // A compaction may have nothing to do, as the format may just have compacted by itself.
    const bool wasIdle = figure(compaction, kBytesWritten) == 0;
    std::vector<std::string>& cells = table.rows.emplace_back();
    cells = {setup, cellOf(figures.meanOf(setup, rounds, "time"), "s"),
             cellOf(figures.meanOf(setup, rounds, kBytesWritten), "B"), sequence(kScanTime),
             sequence(kLookupTime)};
    if (const std::optional<double> cost = figure(compaction, "time"); cost && !wasIdle) {
      const std::optional<double> bytes = figure(compaction, kBytesWritten);
      cells.push_back(formatSeconds(*cost) + (bytes ? ", " + formatBytes(*bytes) : ""));
      cells.push_back(paybackOf(*cost, figure(rounds.back(), kScanTime), figure(compaction, kScanTime)));
    } else {
      cells.insert(cells.end(), {wasIdle                            ? phrase("none needed")
                                 : compacted == Status::Unsupported ? statusTitle(compacted)
                                                                    : "",
                                 ""});
    }
    addStatusCell(std::max({figures.statusOf(setup, rounds), figures.statusOf(setup, {start}),
                            compacted == Status::Unsupported ? Status::Ok : compacted}),
                  table);
  }
  return table;
}

Table unsupportedTable(const Analysis& run) {
  Table table{{{phrase("Set-up")}, {phrase("Step")}, {phrase("Reason")}}};
  std::set<std::pair<std::string, std::string>> told;
  for (const std::string& setup : setupsOf(run)) {
    for (const Sample& sample : run.samples) {
      if (sample.setup != setup || sample.status != Status::Unsupported || sample.detail.empty() ||
          sample.phase != Phase::Measured)
        continue;
      if (told.emplace(setup, sample.detail).second)
        table.rows.push_back({setup, stepTitle(sample.step, sample.group), sample.detail});
    }
  }
  return table;
}

Table writeSettingsTable(const Analysis& run) {
  Table table{{{phrase("Set-up")}, {phrase("Settings")}}};
  for (const std::string& setup : setupsOf(run)) {
    const SetupFacts facts = factsOfSetup(run.record, setup);
    const std::vector<std::string> usual = settingsIn(facts.settings);
    for (const std::string& setting : usual) table.rows.push_back({setup, setting});
    for (const std::string& setting : settingsIn(facts.partialSettings)) {
      if (std::ranges::count(usual, setting) == 0)
        table.rows.push_back({fmt::format("{}, {}", setup, caseTitle(kFewColumns)), setting});
    }
  }
  return table;
}

}  // namespace limno
