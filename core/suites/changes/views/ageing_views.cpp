#include "suites/changes/views/ageing_views.h"

#include <algorithm>

#include "base/units.h"
#include "harness/plan/setup_keys.h"
#include "harness/samples/setup_facts.h"
#include "report/wording.h"
#include "suites/changes/metrics.h"
#include "suites/changes/views/write_charts.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kFewestAgeingRounds = 10;

struct SetupCost {
  std::string setup;
  const SummaryRow* total;
  std::string system;  // its engine and all settings outside its policy
  std::string policy;
};

SetupCost costOf(const WriteFigures& figures, const std::string& setup, const SummaryRow* total) {
  SetupCost cost{setup, total, total == nullptr ? "" : total->key.engine};
  const SetupFacts facts = factsOfSetup(figures.run().record, setup);
  const std::vector<std::string> policyKeys = withChangeKeys({});
  std::vector<std::string> policy;
  for (const std::string& setting : settingsIn(facts.settings)) {
    const std::string key = setting.substr(0, setting.find(' '));
    if (key != "mode" && std::ranges::count(policyKeys, key) > 0) {
      policy.push_back(setting);
    } else {
      cost.system += "; " + setting;
    }
  }
  cost.system += facts.version + facts.budget + facts.sql;
  cost.policy = policy.empty() ? phrase("none") : joined(policy, ", ");
  return cost;
}

// Returns the set-ups that can be ranked, the cheapest first.
std::vector<SetupCost> rankedCosts(const WriteFigures& figures) {
  std::vector<SetupCost> costs;
  for (const std::string& setup : figures.setups()) {
    const SummaryRow* total = figures.usableRow(setup, {kAgeingStep}, kTotalCost);
    if (total != nullptr && !figures.wasWrong(setup)) costs.push_back(costOf(figures, setup, total));
  }
  std::ranges::stable_sort(costs, {}, [](const SetupCost& cost) { return cost.total->median.value; });
  return costs;
}

// The costs must be at least two, the cheapest first.
std::string comparisonOf(const WriteFigures& figures, const std::vector<SetupCost>& costs) {
  const SummaryRow& best = *costs[0].total;
  const SummaryRow& next = *costs[1].total;
  const std::string figuresText =
      phrase("{} cost {}, and the next, {}, {}", costs[0].setup, formatSeconds(best.median.value),
             costs[1].setup, formatSeconds(next.median.value));
  const LogMean ratio =
      pairedRatio(figuresOf(next, figures.run().samples), figuresOf(best, figures.run().samples));
  if (!ratio.hasInterval()) return phrase("{}; it takes three trials to rule out chance.", figuresText);
  return ratio.verdict() == RatioVerdict::Slower ? phrase("{}, which is clearly more.", figuresText)
                                                 : phrase("{}, which is not clearly more.", figuresText);
}

// One round is noisy, and maintenance makes a sawtooth, so each end is the mean of a tenth of the rounds.
std::string firstAndLast(const WriteFigures& figures, const std::string& setup, const char* metric) {
  const std::vector<WriteName> rounds = figures.rounds(kWholeRows);
  const ptrdiff_t tenth = (std::ssize(rounds) + 9) / 10;
  const std::optional<double> first = figures.meanOf(setup, {rounds.begin(), rounds.begin() + tenth}, metric);
  const std::optional<double> last = figures.meanOf(setup, {rounds.end() - tenth, rounds.end()}, metric);
  return first && last ? formatSeconds(*first) + " → " + formatSeconds(*last) : "";
}

Chart timeChart(const WriteFigures& figures, const char* id, const std::string& title, const char* metric) {
  return chartOverRounds({id, title, {}, {phrase("Median time"), "s", true}}, figures, metric);
}

}  // namespace

bool showsAgeing(const WriteFigures& figures) {
  const size_t rounds = figures.rounds(kWholeRows).size();
  const bool isLongEnough =
      rounds >= kFewestAgeingRounds || (rounds > 0 && !figures.writesOf(kMaintainStep).empty());
  // A stored run may have rounds, but none of these figures.
  return isLongEnough && std::ranges::any_of(figures.run().summary, [](const SummaryRow& row) {
           return isAmong(row.key.metric, {kPlanningTime, kDataFiles, kTotalCost});
         });
}

Table ageingCostTable(const WriteFigures& figures) {
  Table table{{{phrase("Set-up")},
               {phrase("In all"), true},
               {phrase("Writes"), true},
               {phrase("Maintenance"), true},
               {phrase("Reads"), true},
               {phrase("Policy")},
               {phrase("Status")}}};
  if (!showsAgeing(figures)) return table;
  std::vector<SetupCost> costs = rankedCosts(figures);
  for (const std::string& setup : figures.setups()) {
    if (std::ranges::count(costs, setup, &SetupCost::setup) == 0)
      costs.push_back(costOf(figures, setup, nullptr));
  }
  for (const auto& [setup, total, system, policy] : costs) {
    std::vector<std::string>& cells = table.rows.emplace_back(5);
    cells[0] = setup;
    if (total != nullptr) {
      cells[1] = fmt::format("{} ({}×)", formatSeconds(total->median.value),
                             formatFixed(total->median.value / costs.front().total->median.value, 1));
      for (size_t column = 2; const char* fact : {kWritingFact, kMaintainingFact, kReadingFact}) {
        const double seconds = figures.factOf(*total, fact);
        cells[column++] = seconds > 0 ? formatSeconds(seconds) : "";
      }
    }
    cells.push_back(policy);
    addStatusCell(figures.wasWrong(setup)
                      ? Status::Wrong
                      : std::max(figures.statusOf(setup, figures.rounds(kWholeRows)),
                                 std::max(figures.statusOf(setup, figures.writesOf(kMaintainStep)),
                                          figures.statusOf(setup, figures.writesOf(kBuildStep)))),
                  table);
  }
  return table;
}

Table ageingStateTable(const WriteFigures& figures) {
  Table table{{{phrase("Set-up")},
               {phrase("A round"), true},
               {phrase("Scan"), true},
               {phrase("Planning"), true},
               {phrase("Data files"), true},
               {phrase("Delete files"), true},
               {phrase("Live"), true},
               {phrase("Data"), true},
               {phrase("Metadata"), true}}};
  if (!showsAgeing(figures)) return table;
  const WriteName last = figures.rounds(kWholeRows).back();
  for (const std::string& setup : figures.setups()) {
    const auto atEnd = [&](const char* metric) {
      return cellOf(figures.meanOf(setup, {last}, metric), metricNamed(metric).unit);
    };
    table.rows.push_back({setup, firstAndLast(figures, setup, "time"),
                          firstAndLast(figures, setup, kScanTime),
                          firstAndLast(figures, setup, kPlanningTime), atEnd(kDataFiles), atEnd(kDeleteFiles),
                          atEnd(kLiveSize), atEnd(kDataSize), atEnd(kMetadataSize)});
  }
  return table;
}

std::vector<Chart> ageingTimeCharts(const WriteFigures& figures) {
  return {timeChart(figures, "ageing-scan", phrase("Scan by round"), kScanTime),
          timeChart(figures, "ageing-write", phrase("Write by round"), "time"),
          timeChart(figures, "ageing-planning", phrase("Planning of the scan"), kPlanningTime),
          timeChart(figures, "ageing-queries", phrase("Your queries, together"), kUserQueriesTime)};
}

std::vector<Chart> ageingFileCharts(const WriteFigures& figures) {
  const Axis files{phrase("Files"), "", false, true};
  Chart data = chartOverRounds(
      {"ageing-data", phrase("Data kept, and live (dotted)"), {}, {phrase("Size"), "B", true}}, figures,
      kDataSize);
  for (Series& live : chartOverRounds({}, figures, kLiveSize).series)
    data.series.push_back({"", Series::Style::Guide, live.color, std::move(live.points)});
  return {
      chartOverRounds({"ageing-data-files", phrase("Live data files"), {}, files}, figures, kDataFiles),
      chartOverRounds({"ageing-delete-files", phrase("Live delete files"), {}, files}, figures, kDeleteFiles),
      data,
      chartOverRounds({"ageing-metadata", phrase("Metadata"), {}, {phrase("Size"), "B", true}}, figures,
                      kMetadataSize)};
}

std::vector<std::string> ageingSentences(const WriteFigures& figures) {
  const std::vector<SetupCost> costs = rankedCosts(figures);
  if (!showsAgeing(figures) || costs.size() < 2) return {};
  std::vector<std::string> sentences{phrase("Over {} rounds, with each read counted {}× a round: {}",
                                            formatNumber(figures.factOf(*costs.front().total, kRoundsFact)),
                                            exactNumber(figures.factOf(*costs.front().total, kReadsFact)),
                                            comparisonOf(figures, costs))};
  std::set<std::string> systems;
  for (const SetupCost& cost : costs) {
    std::vector<SetupCost> policies;
    std::ranges::copy_if(costs, std::back_inserter(policies),
                         [&](const SetupCost& other) { return other.system == cost.system; });
    const bool isNews =
        policies.size() > 1 && (policies[0].setup != costs[0].setup || policies[1].setup != costs[1].setup);
    if (systems.insert(cost.system).second && isNews)
      sentences.push_back(phrase("Among the policies of one system, {}", comparisonOf(figures, policies)));
  }
  return sentences;
}

}  // namespace limno
