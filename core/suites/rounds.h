#pragma once

#include <vector>

#include "measure/plan.h"
#include "measure/sample.h"

namespace limno {

struct Round {
  Phase phase;
  int repetition;
};

// The warm-ups, and then the measured ones.
std::vector<Round> roundsOf(const Plan& plan);
Sample inRound(Sample sample, Round round);
// The same step's sample of another metric.
Sample withFigure(Sample sample, std::string metric, std::string unit, std::optional<double> value);
// A group's time in one round, from its queries' samples.
Sample totalOf(Sample total, const std::vector<Sample>& parts);

}  // namespace limno
