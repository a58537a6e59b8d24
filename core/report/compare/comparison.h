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
  Added,
  AnswerChanged,
  OtherQuery
};

// Returns the outcome's name as it is written in JSON.
std::string outcomeName(Outcome outcome);

// A FigureComparison holds one measured figure from both runs.
struct FigureComparison {
  SummaryKey key;
  std::string unit;
  std::optional<double>
      base;  // a time is the geometric mean over the trials, and any other figure the median
  std::optional<double> current;
  std::optional<LogMean> ratio;  // new over base
  Status status = Status::Ok;    // in the new run
  Outcome outcome = Outcome::NoClearDifference;
  bool regression = false;
  bool isTooNoisy = false;  // There is no clear difference, but a regression could hide in the interval.
  std::optional<double>
      ratioOfFastest;        // of each run's fastest trials, as a logarithm; for times of two runs
  bool planChanged = false;  // of a query that has a profile on both sides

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
  double machineRatio = 1;  // the most by which the control workload was slower in the new run
  std::vector<FigureComparison> figures;
  std::vector<Difference> differences;
  std::string suite;
  std::string notice;     // see SuiteViews::notice
  std::string baseSetup;  // these two are set where two set-ups of one run are compared
  std::string currentSetup;

  size_t regressions() const;
  size_t count(Outcome outcome) const;
};

// Returns why the runs can't be compared (other data, or other answers asked for), or an empty text if they
// can.
std::string whyIncomparable(const RunRecord& base, const RunRecord& current);
// Returns whether the runs can be compared, and none of the queries that they share has been rewritten.
bool ranSameQueries(const RunRecord& base, const RunRecord& current);

// A figure is a regression if it is clearly worse, and by more than the threshold. So is a changed answer,
// and a usable step that has become wrong, failed, timed out or gone missing. Throws InputError for runs that
// can't be compared.
Comparison compareRuns(const Analysis& base, const Analysis& current, double thresholdPercent = 0);
// Compares two set-ups of one run, turn by turn. Throws InputError for an unknown name.
Comparison compareSetups(const Analysis& run, const std::string& base, const std::string& current,
                         double thresholdPercent = 0);

}  // namespace limno
