#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/phrase.h"
#include "harness/samples/sample.h"

// Samples hold steps and metrics by name. These declarations say what each name means, so that tables,
// verdicts and comparisons need to know no suite.
namespace limno {

// Returns a text in the user's language.
using Wording = std::string (*)();

struct Metric {
  std::string_view name;
  std::string_view help;        // for the reference page, in Markdown
  std::string_view unit = "s";  // or "B", "1/s", or empty for a count
  Wording title = nullptr;      // if null, the name
  bool moreIsBetter = false;
  // A comparison of two runs, and so a regression gate, looks only at metrics for which this is true.
  bool isCompared = true;
  // If this is true, the metric sums up a whole workload, and the gate gives it as much trust as all other
  // times.
  bool isOverall = false;
  // A difference below this share of the figure, or below this amount, is noise. Times have a floor of their
  // own.
  double noiseShare = 0.01;
  double noiseAmount = 0;
  // If this returns true, a problem in this metric is listed separately from its step's problems.
  bool (*tellsProblem)(Status status) = nullptr;
  // These replace "smaller" and "larger", or "faster" and "slower".
  Wording better = nullptr;
  Wording worse = nullptr;
};

struct Step {
  enum class Sweep : uint8_t { Clients, Rate, Rounds, Seconds };

  std::string_view name;
  std::string_view help;                                     // for the reference page, in Markdown
  std::string (*title)(const std::string& group) = nullptr;  // if null, the name and the group
  // This names the step's metric "time". If it is null, a group's time is called "time per query".
  Wording timeTitle = nullptr;
  // If this is true, the step's groups are queries that are asked one at a time, and ranked.
  bool isRanked = true;
  // If this is true, the step happens once in a trial, and not in each round.
  bool isOncePerTrial = false;
  // This says what the x of the step's samples counts.
  Sweep sweep = Sweep::Clients;
  // This metric covers work that has no samples for its parts, so a problem in it counts as one problem.
  std::string_view wholeMetric = kThroughput;
  // If this is true, the step's throughput comes from the same work as its time, and repeats its problems.
  bool derivesThroughput = false;
};

// This struct says what a run's scales count. Its name matches the run's scaleName.
struct ScaleKind {
  std::string_view name;
  Wording records = nullptr;
  // Returns a title such as "Queries at scale factor 1"; if null, "at 1,000 rows" is added.
  std::string (*titleAt)(const std::string& subject, const std::string& scale) = nullptr;
};

// Each name must mean the same in all suites.
struct Glossary {
  std::vector<Step> steps;
  std::vector<Metric> metrics;
  std::vector<ScaleKind> scales;
};

// Returns the metrics that belong to no one suite.
std::vector<Metric> commonMetrics();

// A name that no suite declares, as from a run of a later release, gets the defaults above.
const Step& stepNamed(std::string_view name);
const Metric& metricNamed(std::string_view name);
const ScaleKind& scaleKindNamed(std::string_view name);

}  // namespace limno
