#include "harness/samples/rounds.h"

#include <algorithm>

#include "base/phrase.h"
#include "harness/samples/glossary.h"

namespace limno {

std::vector<Round> Trial::rounds() const {
  std::vector<Round> all = warmups;
  all.insert(all.end(), measured.begin(), measured.end());
  return all;
}

Sample timeSample(const Setup& setup, double scale, const std::string& step, const std::string& group) {
  return {.setup = setup.name,
          .engine = setup.engine,
          .scale = scale,
          .step = step,
          .group = group,
          .metric = "time",
          .unit = "s",
          .checkedBy = kUnchecked};
}

Sample inRound(Sample sample, Round round) {
  sample.phase = round.phase;
  sample.repetition = round.repetition;
  sample.trial = round.trial;
  return sample;
}

Sample withFigure(Sample sample, std::string metric, std::optional<double> value) {
  sample.unit = metricNamed(metric).unit;
  sample.metric = std::move(metric);
  sample.value = value;
  return sample;
}

Sample withBytes(const Sample& step, std::string metric, std::optional<uint64_t> bytes) {
  Sample sample = withFigure(step, std::move(metric), bytes);
  if (!bytes) sample.take({Status::Unsupported, sample.checkedBy, phrase("Limno can't see this figure")});
  return sample;
}

Sample totalOf(Sample total, const std::vector<Sample>& parts) {
  total.metric = "total";
  total.checkedBy = parts.front().checkedBy;
  double seconds = 0;
  bool whole = true;
  for (const Sample& part : parts) {
    seconds += part.value.value_or(0);
    whole = whole && part.value.has_value();
    total.status = std::max(total.status, part.status);
    if (isWeakerCheck(part.checkedBy, total.checkedBy)) total.checkedBy = part.checkedBy;
  }
  if (whole) total.value = seconds;
  return total;
}

}  // namespace limno
