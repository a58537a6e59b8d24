#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ease/rank.h"
#include "workload/query_recipe.h"

namespace limno {

constexpr int kMostRepetitions = 1'000'000;
constexpr double kLongestTimeout = 1e6;

// An engine with a name and settings, so that two tunings of one engine can be compared.
struct Setup {
  std::string name;
  std::string engine;
  std::optional<int> threads;  // nothing: the plan's

  bool operator==(const Setup&) const = default;
};

// At most one of sources, dataset and generator is set.
struct PlanData {
  std::vector<std::string> sources;  // absolute paths
  std::string dataset;
  std::string generator;
  // For sources:
  std::string format;
  bool splitDays = false;
  std::optional<bool> header;
  std::optional<int> indexBase;
  std::vector<std::string> links;

  bool operator==(const PlanData&) const = default;
};

struct PlanQueries {
  QueryRecipe recipe;
  std::string file;  // absolute
  std::string set;   // a query set of the workspace
  bool drawAtEachScale = false;

  bool operator==(const PlanQueries&) const = default;
};

// What to measure. docs/plans.md describes each field under its TOML key.
struct Plan {
  std::string name;
  std::string suite = "keyword";
  PlanData data;
  std::vector<double> scales;  // ascending; none means all of the data
  std::vector<Setup> setups{{"ease", "ease"}};
  uint64_t seed = 1;
  int warmups = 1;
  int repetitions = 5;
  double timeout = 60;  // seconds, one query
  int threads = 0;      // 0: one a core

  std::vector<std::string> tasks{"rank"};
  std::optional<int> radius;
  bool forceRadius = false;
  size_t top = kDefaultTop;
  bool all = false;
  PlanQueries queries;

  bool operator==(const Plan&) const = default;
};

}  // namespace limno
