#include "report/comparison.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/error.h"
#include "changes/steps.h"
#include "report/noise.h"
#include "report/run_tables.h"
#include "report/sql_tables.h"
#include "report/stream/stream_comparison.h"
#include "report/wording.h"
#include "stream/steps.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kFewestRepetitions = 3;

// A group's total says the same as its queries' times. Whether a load has the higher percentiles depends on
// its speed, and they are too noisy to gate on. A write's size covers its data and metadata, and its bytes
// tell more than its count of files.
bool isCompared(const SummaryRow& row, const RunRecord& record) {
  if (isStreamStep(row.key.step) && !isComparedInStream(row.key, record)) return false;
  return row.key.phase == Phase::Measured && row.key.metric != "total" && row.key.metric != "p95" &&
         row.key.metric != "p99" && row.key.metric != kDataSize && row.key.metric != kMetadataSize &&
         row.key.metric != kFilesWritten && row.status != Status::Unsupported;
}

void estimateChange(const std::vector<double>& base, const std::vector<double>& current, Change& change) {
  if (base.empty() || current.empty()) return;
  change.ratio = estimateRatio(current, base);
  if (change.isTimed() && std::min(base.size(), current.size()) < kFewestRepetitions)
    change.outcome = Outcome::TooFewRepetitions;
}

void judgeRatios(Comparison& comparison) {
  comparison.drift = estimateDrift(comparison.changes);
  for (Change& change : comparison.changes) {
    if (!change.ratio || change.outcome == Outcome::TooFewRepetitions) continue;
    const auto clears = [&](double share) {
      const double bar = change.isTimed() ? std::max(share, comparison.drift) : share;
      return change.ratio->low > 1 + bar || change.ratio->high < 1 / (1 + bar) ||
             holdsAtLargestScales(change, comparison.changes, share);
    };
    if (!clears(leastClearChange(change))) continue;
    change.outcome =
        (change.ratio->value > 1) != (change.key.metric == kThroughput) ? Outcome::Worse : Outcome::Better;
    change.regression = change.outcome == Outcome::Worse &&
                        clears(std::max(leastClearChange(change), comparison.thresholdPercent / 100));
  }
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

Change judge(const SummaryRow& either, const Side& base, const Side& current) {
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
    estimateChange(base.values, current.values, change);
  }
  change.regression = change.outcome == Outcome::Missing || change.outcome == Outcome::NewlyBroken;
  return change;
}

// Plans are stored with one key a line.
Properties planKeys(std::string_view plan) {
  Properties keys;
  std::string heading;
  std::map<std::string_view, int> counts;
  while (!plan.empty()) {
    const std::string_view line = takeLine(plan);
    if (line.starts_with("[[")) {
      heading = fmt::format("{} {}.", line.substr(2, line.size() - 4), ++counts[line]);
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
  if (!shares("data")) return phrase("they have no scale in common");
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
    if (isCompared(row, current.record)) unmatched.try_emplace(row.key, row, current);
  }
  for (const SummaryRow& row : base.summary) {
    if (!isCompared(row, base.record)) continue;
    const auto match = unmatched.extract(row.key);
    comparison.changes.push_back(judge(row, {row, base}, match ? match.mapped() : Side()));
  }
  for (const SummaryRow& row : current.summary) {
    if (unmatched.contains(row.key)) comparison.changes.push_back(judge(row, {}, unmatched.at(row.key)));
  }
  comparison.notice = workloadNotice(current.record);
  judgeRatios(comparison);
  if (current.record.suite == kStreamSuite) judgeStreamChanges(base, current, comparison);
  addDifferences(
      planKeys(base.record.plan), planKeys(current.record.plan),
      [](const std::string& key) { return phrase("Plan: {}", key); }, comparison.differences);
  addDifferences(base.record.environment, current.record.environment, environmentTitle,
                 comparison.differences);
  return comparison;
}

}  // namespace limno
