#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/analysis.h"

namespace limno {

enum class Outcome : uint8_t {
  NoClearDifference,
  Better,
  Worse,
  TooFewRepetitions,
  NewlyBroken,
  Missing,
  Mended,
  StillBroken,
  Added
};

// Returns the outcome's name as it is written in JSON.
std::string outcomeName(Outcome outcome);

// A FigureComparison holds one measured figure from both runs.
struct FigureComparison {
  SummaryKey key;
  std::string unit;
  std::optional<double> base;  // the median over the repetitions
  std::optional<double> current;
  std::optional<Estimate> ratio;  // new over base
  Status status = Status::Ok;     // in the new run
  Outcome outcome = Outcome::NoClearDifference;
  bool regression = false;

  bool isTimed() const { return unit == "s" || key.metric == kThroughput; }
};

// A Difference is a plan key or a fact about the machine on which the runs differ.
struct Difference {
  std::string name;
  std::string base;
  std::string current;
};

struct Comparison {
  int64_t baseRun = 0;
  int64_t currentRun = 0;
  double thresholdPercent = 0;
  double drift = 0;  // see estimateDrift()
  std::vector<FigureComparison> figures;
  std::vector<Difference> differences;
  std::string notice;  // see SuiteViews::notice

  size_t regressions() const;
  size_t count(Outcome outcome) const;
};

// Returns why the runs can't be compared (other data, queries or answers), or an empty text if they can.
std::string whyIncomparable(const RunRecord& base, const RunRecord& current);

// A figure is a regression if its whole interval is worse than both the threshold and the noise floor, or if
// a usable step has become wrong, failed, timed out or gone missing. Throws InputError for runs that can't be
// compared.
Comparison compareRuns(const Analysis& base, const Analysis& current, double thresholdPercent = 0);

}  // namespace limno
