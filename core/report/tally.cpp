#include "report/tally.h"

#include <algorithm>
#include <map>

#include "harness/samples/glossary.h"

namespace limno {

void Tally::count(const Sample& sample, int change) {
  const bool isWhole = sample.metric == stepNamed(sample.step).wholeMetric;
  const bool counts = sample.queryNumber > 0 || (isWhole && isProblem(sample.status));
  if (!counts || sample.phase != Phase::Measured) return;
  done += sample.status == Status::Ok ? change : 0;
  unchecked += sample.status == Status::Ok && sample.checkedBy == kUnchecked ? change : 0;
  sampled += sample.status == Status::Ok && sample.checkedBy.ends_with(kOnASample) ? change : 0;
  wrong += isBadAnswer(sample.status) ? change : 0;
  failed += sample.status == Status::Failed ? change : 0;
  timedOut += sample.status == Status::Timeout ? change : 0;
}

Tally tallyOf(const Analysis& run) {
  Tally tally;
  for (const Sample& sample : run.samples) tally.add(sample);
  return tally;
}

}  // namespace limno
