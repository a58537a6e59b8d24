#pragma once

#include <optional>
#include <string>

#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// Estimates, from a fixed sample of nodes, how many edges must be read to lay out every node's ball.
double estimateRadiusCost(const Graph& graph, int radius, const Job& job = {});

struct RadiusRequest {
  std::optional<int> radius;  // nothing: the usual one
  bool force = false;         // take it whatever it costs
};

struct RadiusChoice {
  int radius;
  std::string note;  // not empty if the usual radius had to drop
};

// Throws InputError, with the estimate, if a radius that was asked for is too costly.
RadiusChoice chooseRadius(const Graph& graph, int usualRadius, const RadiusRequest& request,
                          const Job& job = {});

}  // namespace limno
