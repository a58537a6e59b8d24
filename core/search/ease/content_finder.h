#pragma once

#include "search/ease/spokes.h"
#include "search/graph/ball_walker.h"

namespace limno {

// A ContentFinder lists a region's content nodes without a look at the rest of its rim, which is most of it.
// It is not thread-safe. Reuse one object to reuse its memory.
class ContentFinder {
 public:
  ContentFinder(const Graph& graph, int radius) : graph_(graph), radius_(radius), walker_(graph) {}

  // Beyond radius 1, the spokes must have been gathered. The result is valid until the next call.
  std::span<const NodeId> find(NodeId center, const Content& content, const Spokes& spokes);

 private:
  const Graph& graph_;
  int radius_;
  BallWalker walker_;
  Buffer<NodeId> found_;
};

}  // namespace limno
