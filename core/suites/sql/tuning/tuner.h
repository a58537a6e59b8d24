#pragma once

#include <algorithm>
#include <functional>

#include "harness/plan/plan.h"
#include "report/analysis.h"

namespace limno {

constexpr double kUsualTuningSeconds = 600;
// A try is kept only if it makes its queries this many times as fast.
constexpr double kLeastTuningGain = 1.25;

struct TuningTry {
  std::string layout;                // as lines of a set-up
  std::vector<std::string> queries;  // whose findings have suggested it
  double secondsBefore = 0;          // of those, with a timeout counted as its limit
  std::optional<double> secondsAfter;
  int64_t run = 0;
  std::string whyDropped;  // empty if it is kept
};

// A Confirmation holds what fresh trials say of the set-up with and without the layouts that were kept.
struct Confirmation {
  struct Change {
    std::optional<double> before;
    std::optional<double> after;
  };

  int64_t run = 0;
  std::map<std::string, double> mended;  // the seconds of each query that no longer times out
  std::vector<std::string> aimedAt;      // the other queries that the layouts were for
  LogMean speedUp;                       // of those
  LogMean overallSpeedUp;                // of all that both have answered
  bool areAnswersChecked = true;
  Change loadSeconds;
  Change bytes;
  std::string whyRefuted;  // empty if the gain is confirmed
};

struct SetupTuning {
  std::string setup;
  int64_t baseRun = 0;
  std::string whyNotTuned;
  std::vector<TuningTry> tries;
  size_t untried = 0;  // for lack of time
  Layouts layouts;     // with all that were kept
  std::optional<Confirmation> confirmation;

  bool hasFailed() const { return baseRun > 0 && !whyNotTuned.empty(); }
  bool isConfirmed() const { return confirmation && confirmation->whyRefuted.empty(); }
};

struct Tuning {
  std::vector<SetupTuning> setups;
  Plan plan;  // with the confirmed layouts

  bool hasGain() const { return std::ranges::any_of(setups, &SetupTuning::isConfirmed); }
};

struct TuningOptions {
  std::string setup;                    // empty: each of the plan's
  double budget = kUsualTuningSeconds;  // for the tries of all set-ups; confirming comes on top
  std::function<RecordedRun(const Plan& plan)> measure;
};

// Tries the layouts that the findings suggest, one at a time and the most promising first, and keeps each
// that helps. Throws InputError for a plan that can't be tuned.
Tuning tunePlan(const Plan& plan, const TuningOptions& options);

}  // namespace limno
