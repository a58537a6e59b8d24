#pragma once

#include <map>

#include "search/graph/ball_walker.h"

namespace limno {

// A CoverTest tells whether one node's ball contains another's. It is not thread-safe.
class CoverTest {
 public:
  CoverTest(const Graph& graph, int radius)
      : graph_(graph), radius_(radius), aroundRival_(graph), aroundMember_(graph) {}

  // Returns a member of the center's ball that the rival's misses, or kNoNode if there is none.
  NodeId memberMissedBy(NodeId rival, NodeId center);

  // Drops the rivals whose balls miss this node, unless that would cost more than it can save.
  void strikeOutAllThatMiss(NodeId member, Buffer<NodeId>& rivals);

 private:
  NodeId missedBeyond(NodeId rival, NodeId spoke);
  NodeId searchBeyond(NodeId rival, NodeId spoke);

  const Graph& graph_;
  int radius_;
  BallWalker aroundRival_;  // keeps the nodes that are nearer than the radius to the last rival
  BallWalker aroundMember_;
  std::map<std::pair<NodeId, NodeId>, NodeId> known_;  // by rival and spoke
};

}  // namespace limno
