#include "report/stream/stream_comparison.h"

#include <algorithm>

#include "report/stream/stream_figures.h"
#include "stream/steps.h"

namespace limno {
namespace {

FoundRate foundFor(const StreamFigures& figures, const std::string& setup) {
  const std::vector<FoundRate> found = figures.foundRates();
  return *std::ranges::find(found, setup, [](const FoundRate& one) { return one.held.setup; });
}

// At the same rate, a system near its limit may keep up in one run and not in the next.
bool isClearlyBelow(const FoundRate& lower, const FoundRate& higher) {
  return lower.missed.rate > 0 && lower.missed.rate < higher.held.rate;
}

void judgeRate(const FoundRate& base, const FoundRate& current, double thresholdPercent, Change& change) {
  change.base = base.held.rate;
  change.current = current.held.rate;
  change.outcome = isClearlyBelow(current, base)   ? Outcome::Worse
                   : isClearlyBelow(base, current) ? Outcome::Better
                                                   : Outcome::NoClearDifference;
  change.regression =
      change.outcome == Outcome::Worse && base.held.rate > current.held.rate * (1 + thresholdPercent / 100);
}

void judgeKeepingUp(bool base, bool current, Change& change) {
  change.base = base ? 1 : 0;
  change.current = current ? 1 : 0;
  change.ratio.reset();
  change.outcome = base == current ? Outcome::NoClearDifference : current ? Outcome::Better : Outcome::Worse;
  change.regression = change.outcome == Outcome::Worse;
}

}  // namespace

bool isComparedInStream(const SummaryKey& key, const RunRecord& record) {
  if (isRateSearch(record)) return key.step == kRateStep;
  return !key.x && key.step != kFinalQueryStep &&
         (key.metric == "time" || key.metric == kThroughput || key.metric == kSustained ||
          key.metric == "memory");
}

void judgeStreamChanges(const Analysis& base, const Analysis& current, Comparison& comparison) {
  const StreamFigures before(base);
  const StreamFigures after(current);
  for (Change& change : comparison.changes) {
    const SummaryKey& key = change.key;
    // Any other outcome tells of a side without a result.
    if (change.outcome > Outcome::TooFewRepetitions) continue;
    if (key.step == kRateStep)
      judgeRate(foundFor(before, key.setup), foundFor(after, key.setup), comparison.thresholdPercent, change);
    if (key.metric == kSustained)
      judgeKeepingUp(before.keptUp({key.setup, key.scale}) == true,
                     after.keptUp({key.setup, key.scale}) == true, change);
  }
}

}  // namespace limno
