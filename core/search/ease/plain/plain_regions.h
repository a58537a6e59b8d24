#pragma once

#include <optional>
#include <vector>

#include "base/job.h"
#include "search/ease/plain/sampling.h"
#include "search/graph/ball_walker.h"

namespace limno {

// A RegionTest tells by the definition whether a node's ball is a region. It has none of the index's
// shortcuts, so it can check the index. It is not thread-safe.
class RegionTest {
 public:
  RegionTest(const Graph& graph, int radius)
      : graph_(graph), radius_(radius), walker_(graph), rival_(graph) {}

  // Returns the region's keyword occurrences, or nothing if the ball is no region.
  std::optional<uint64_t> lengthAt(NodeId center, const Job& job);

 private:
  const Graph& graph_;
  int radius_;
  BallWalker walker_;
  BallWalker rival_;  // keeps the last rival's ball, because the next center often has the same rival
};

struct PlainRegions {
  std::vector<NodeId> centers;    // ascending
  std::vector<uint64_t> lengths;  // beside the centers
  bool isSampled = false;
  size_t testedNodes = 0;
};

// Tests every node. Any that the sampling leaves out are taken from the engine's index.
PlainRegions findRegionsPlainly(const Graph& graph, int radius, const Sampling& sampling = {},
                                const Job& job = {});

}  // namespace limno
