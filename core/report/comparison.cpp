#include "report/comparison.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "report/run_tables.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kFewestRepetitions = 3;

// How much two runs of the same thing differ for no reason, beyond what their repetitions show. As a share.
double noiseFloor(const std::string& metric, const std::string& unit, double base) {
  if (unit == "s") return std::max(0.05, 2e-6 / base);
  if (metric == "memory") return std::max(0.10, 8e6 / base);
  return 0.01;
}

// A group's total says the same as its queries' times.
bool isCompared(const SummaryRow& row) {
  return row.key.phase == Phase::Measured && row.key.metric != "total" && row.status != Status::Unsupported;
}

void judgeFigures(const std::vector<double>& base, const std::vector<double>& current, double threshold,
                  Change& change) {
  if (base.empty() || current.empty()) return;
  const Estimate ratio = estimateRatio(current, base);
  change.ratio = ratio;
  if (change.unit == "s" && std::min(base.size(), current.size()) < kFewestRepetitions) {
    change.outcome = Outcome::TooFewRepetitions;
    return;
  }
  const double floor = noiseFloor(change.key.metric, change.unit, median(base));
  if (ratio.low > 1 + floor) change.outcome = Outcome::Worse;
  if (ratio.high < 1 / (1 + floor)) change.outcome = Outcome::Better;
  change.regression = ratio.low > 1 + std::max(floor, threshold);
}

struct Side {
  const SummaryRow* row = nullptr;
  std::vector<double> values;

  Side() = default;
  Side(const SummaryRow& found, const Analysis& run)
      : row(&found),
        values(found.isSound() ? valuesByRepetition(found, run.samples) : std::vector<double>()) {}
  bool isSound() const { return row != nullptr && row->isSound(); }
  std::optional<double> middle() const {
    return values.empty() ? std::nullopt : std::optional(median(values));
  }
};

Change judge(const SummaryRow& either, const Side& base, const Side& current, double threshold) {
  Change change{.key = either.key,
                .unit = either.unit,
                .base = base.middle(),
                .current = current.middle(),
                .status = current.row == nullptr ? Status::Ok : current.row->status};
  if (current.row == nullptr || current.row->status == Status::Canceled) {
    change.outcome = base.isSound() ? Outcome::Missing : Outcome::StillBroken;
  } else if (!current.isSound()) {
    // A timeout that has turned into a wrong answer is news too.
    change.outcome = base.row == nullptr || base.row->status < current.row->status ? Outcome::NewlyBroken
                                                                                   : Outcome::StillBroken;
  } else if (!base.isSound()) {
    change.outcome = base.row == nullptr ? Outcome::Added : Outcome::Mended;
  } else {
    judgeFigures(base.values, current.values, threshold, change);
  }
  change.regression =
      change.regression || change.outcome == Outcome::Missing || change.outcome == Outcome::NewlyBroken;
  return change;
}

// Plans are stored with one key a line.
Properties planKeys(std::string_view plan) {
  Properties keys;
  std::string heading;
  int setups = 0;
  while (!plan.empty()) {
    const std::string_view line = takeLine(plan);
    if (line.starts_with("[[")) {
      heading = fmt::format("setup {}.", ++setups);
    } else if (line.starts_with('[')) {
      heading = fmt::format("{}.", line.substr(1, line.size() - 2));
    } else if (const size_t equals = line.find(" = "); equals != std::string_view::npos) {
      keys[heading + std::string(line.substr(0, equals))] = line.substr(equals + 3);
    }
  }
  return keys;
}

template <class Title>
void addDifferences(Properties base, Properties current, const Title& title,
                    std::vector<Difference>& differences) {
  for (const auto& [key, value] : current) base.try_emplace(key);
  for (const auto& [key, value] : base) {
    if (value != current[key]) differences.push_back({title(key), value, current[key]});
  }
}

}  // namespace

std::string outcomeName(Outcome outcome) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"no clear difference", "better", "worse", "too few repetitions",
                                       "newly broken", "missing", "mended", "still broken", "added"});
  return std::string(kNames.at(static_cast<size_t>(outcome)));
}

size_t Comparison::regressions() const {
  return static_cast<size_t>(std::ranges::count_if(changes, &Change::regression));
}

size_t Comparison::count(Outcome outcome) const {
  return static_cast<size_t>(std::ranges::count(changes, outcome, &Change::outcome));
}

std::string whyIncomparable(const RunRecord& base, const RunRecord& current) {
  if (base.suite != current.suite) return phrase("they are of different suites");
  const auto shares = [&](std::string_view kind) {
    const auto ofKind = [&](const auto& condition) { return condition.first.starts_with(kind); };
    const auto shared = [&](const auto& condition) {
      return ofKind(condition) && current.conditions.contains(condition.first);
    };
    // A run that ended before it got there has simply lost its steps.
    return std::ranges::any_of(base.conditions, shared) || std::ranges::none_of(current.conditions, ofKind) ||
           std::ranges::none_of(base.conditions, ofKind);
  };
  if (!shares("data")) return phrase("they ran on different data: they have no scale in common");
  for (const auto& [key, value] : base.conditions) {
    const auto other = current.conditions.find(key);
    if (other == current.conditions.end() || other->second == value) continue;
    if (key.starts_with("data")) return phrase("they ran on different data ({})", key);
    if (key.starts_with("queries")) return phrase("they ran different queries ({})", key);
    return phrase("they asked for different answers ({}: {} and {})", key, value, other->second);
  }
  return shares("queries") ? "" : phrase("they ran different queries: they have no group in common");
}

Comparison compareRuns(const Analysis& base, const Analysis& current, double thresholdPercent) {
  if (const std::string reason = whyIncomparable(base.record, current.record); !reason.empty()) {
    throw InputError(
        phrase("{} and {} can't be compared: {}", runTitle(base.record), runTitle(current.record), reason));
  }
  Comparison comparison{base.record.id, current.record.id, thresholdPercent};
  std::map<SummaryKey, Side> unmatched;
  for (const SummaryRow& row : current.summary) {
    if (isCompared(row)) unmatched.try_emplace(row.key, row, current);
  }
  for (const SummaryRow& row : base.summary) {
    if (!isCompared(row)) continue;
    const auto match = unmatched.extract(row.key);
    comparison.changes.push_back(
        judge(row, {row, base}, match ? match.mapped() : Side(), thresholdPercent / 100));
  }
  for (const SummaryRow& row : current.summary) {
    if (unmatched.contains(row.key)) comparison.changes.push_back(judge(row, {}, unmatched.at(row.key), 0));
  }
  addDifferences(
      planKeys(base.record.plan), planKeys(current.record.plan),
      [](const std::string& key) { return phrase("Plan: {}", key); }, comparison.differences);
  addDifferences(base.record.environment, current.record.environment, environmentTitle,
                 comparison.differences);
  return comparison;
}

}  // namespace limno
