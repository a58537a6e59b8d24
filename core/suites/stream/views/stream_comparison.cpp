#include "suites/stream/views/stream_comparison.h"

#include <algorithm>

#include "suites/stream/metrics.h"
#include "suites/stream/views/stream_figures.h"

namespace limno {
namespace {

FoundRate foundFor(const StreamFigures& figures, const std::string& setup) {
  const std::vector<FoundRate> found = figures.foundRates();
  return *std::ranges::find(found, setup, [](const FoundRate& one) { return one.held.setup; });
}

// Equal rates don't count, as a system near its limit may keep up in one run and not in the next.
bool isClearlyBelow(const FoundRate& lower, const FoundRate& higher) {
  return lower.missed.rate > 0 && lower.missed.rate < higher.held.rate;
}

void judgeRate(const FoundRate& base, const FoundRate& current, double thresholdPercent,
               FigureComparison& figure) {
  figure.base = base.held.rate;
  figure.current = current.held.rate;
  figure.outcome = isClearlyBelow(current, base)   ? Outcome::Worse
                   : isClearlyBelow(base, current) ? Outcome::Better
                                                   : Outcome::NoClearDifference;
  figure.regression =
      figure.outcome == Outcome::Worse && base.held.rate > current.held.rate * (1 + thresholdPercent / 100);
}

void judgeKeepingUp(bool base, bool current, FigureComparison& figure) {
  figure.base = base ? 1 : 0;
  figure.current = current ? 1 : 0;
  figure.ratio.reset();
  figure.outcome = base == current ? Outcome::NoClearDifference : current ? Outcome::Better : Outcome::Worse;
  figure.regression = figure.outcome == Outcome::Worse;
}

}  // namespace

bool isComparedInStream(const SummaryKey& key, const RunRecord& record) {
  if (!isStreamStep(key.step)) return true;
  if (isRateSearch(record)) return key.step == kRateStep;
  return key.step == kRecoveryStep || (!key.x && key.step != kFinalQueryStep);
}

void judgeStreamFigures(const Analysis& base, const Analysis& current, Comparison& comparison) {
  const StreamFigures before(base);
  const StreamFigures after(current);
  for (FigureComparison& figure : comparison.figures) {
    const SummaryKey& key = figure.key;
    // The later outcomes mean that one of the runs has no result.
    if (figure.outcome > Outcome::TooFewRepetitions) continue;
    if (key.step == kRateStep || key.metric == kSustained) figure.isTooNoisy = false;
    if (key.step == kRateStep)
      judgeRate(foundFor(before, key.setup), foundFor(after, key.setup), comparison.thresholdPercent, figure);
    if (key.metric == kSustained)
      judgeKeepingUp(before.keptUp({key.setup, key.scale}) == true,
                     after.keptUp({key.setup, key.scale}) == true, figure);
  }
}

}  // namespace limno
