#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/plan/setup.h"
#include "harness/plan/suite_config.h"
#include "text/toml_string.h"

namespace limno {

constexpr int kMostRepetitions = 1'000'000;
constexpr int kUsualTrials = 9;
constexpr int kMostTrials = 1000;
constexpr double kLongestTimeout = 1e6;
constexpr int kMostClients = 256;

// This struct says where a plan's data comes from. At most one of sources, dataset and generator is set.
struct PlanData {
  std::vector<std::string> sources;  // absolute paths
  std::string dataset;
  std::string generator;
  // The remaining fields say how to import the sources.
  std::string format;
  bool splitDays = false;
  std::optional<bool> header;
  std::optional<int> indexBase;
  std::vector<std::string> links;

  bool operator==(const PlanData&) const = default;
};

// A Matrix makes one set-up for each combination of its axes' values.
struct Matrix {
  struct Axis {
    std::vector<std::string> key;  // the parts of a [[setup]]'s dotted key
    std::vector<TomlValue> values;

    bool operator==(const Axis&) const = default;
  };

  std::vector<std::string> setups;  // the ones to sweep; none means all
  std::vector<Axis> axes;

  bool operator==(const Matrix&) const = default;
};

// These two return the name of the first registered suite, and the first registered driver's set-up.
std::string defaultSuiteName();
std::vector<Setup> defaultSetups();

// A plan says what to measure. Its keys are declared in plan_keys.cpp and in each suite's keys.h.
struct Plan {
  std::string name;
  std::string suite = defaultSuiteName();
  PlanData data;
  std::vector<double> scales;  // ascending; none means all of the data
  std::vector<Setup> setups = defaultSetups();
  Matrix matrix;
  uint64_t seed = 1;
  int warmups = 1;
  int repetitions = 0;  // 0: until the ranking is settled
  int trials = kUsualTrials;
  int budget = 0;       // seconds for each scale; 0: see turns.h
  double timeout = 60;  // seconds, one query
  std::optional<double> loadTimeout;
  std::vector<size_t> threads{0};  // ascending; 0: one a core
  std::string memory;              // such as "8 GB"; empty: see budget.h
  SuiteConfig suiteConfig;

  template <class Config>
  const Config& config() const {
    return suiteConfig.as<Config>();
  }
  template <class Config>
  Config& config() {
    return suiteConfig.as<Config>();
  }

  bool operator==(const Plan&) const = default;
};

// Returns a plan with that suite's defaults. Throws InputError for an unknown suite.
Plan emptyPlan(const std::string& suite);

// Returns the set-ups as the matrix multiplies them, each with its threads and memory. Where the plan lists
// several numbers of threads, a set-up that has none of its own comes once for each, with a name such as
// "ease-t2".
std::vector<Setup> sweptSetups(const Plan& plan);
// Returns the seconds for an engine to start, and to load and index: no fewer than `least`, unless the plan
// says so.
double loadTimeoutOf(const Plan& plan, double least);

}  // namespace limno
