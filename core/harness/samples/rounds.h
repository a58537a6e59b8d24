#pragma once

#include <vector>

#include "harness/plan/plan.h"
#include "harness/samples/sample.h"

namespace limno {

struct Round {
  Phase phase;
  int repetition;
};

// The warm-ups, and then the measured ones.
std::vector<Round> roundsOf(const Plan& plan);
// Still unchecked, and with no value.
Sample timeSample(const Setup& setup, double scale, const std::string& step, const std::string& group = {});
Sample inRound(Sample sample, Round round);
// The same step's sample of another metric.
Sample withFigure(Sample sample, std::string metric, std::string unit, std::optional<double> value);
// Unsupported, if there are none.
Sample withBytes(const Sample& step, std::string metric, std::optional<uint64_t> bytes);
// A group's time in one round, from its queries' samples.
Sample totalOf(Sample total, const std::vector<Sample>& parts);

}  // namespace limno
