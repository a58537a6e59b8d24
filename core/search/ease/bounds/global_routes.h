#pragma once

#include "base/job.h"
#include "search/graph/ball_walker.h"

namespace limno {

// GlobalRoutes counts the routes between some nodes, its *ends*, in the whole graph. Its const functions are
// thread-safe. Reuse one object to reuse its memory.
class GlobalRoutes {
 public:
  // This is one thread's working memory.
  class Counter {
   public:
    // Returns the closeness of one end to each, by their numbers. It is valid until the next call.
    std::span<const double> closenessFrom(uint32_t end, const GlobalRoutes& routes);
    // Returns how many edges all calls have followed.
    uint64_t edgesFollowed() const { return edgesFollowed_; }

   private:
    struct Count {
      uint32_t node;
      double routes;
    };

    void step(int length, const GlobalRoutes& routes);

    Buffer<double> sums_;  // by node; all zero between steps
    Buffer<uint32_t> touched_;
    // These list the routes of the latest length and of the length before it.
    Buffer<Count> latest_;
    Buffer<Count> older_;
    Buffer<double> closeness_;
    Buffer<uint32_t> closeEnds_;  // where closeness_ may be above 0
    uint64_t edgesFollowed_ = 0;
  };

  GlobalRoutes(const Graph& graph, int radius) : radius_(radius), walker_(graph) {}

  // The ends may come more than once. They are numbered from 0, and so are then the nodes near them.
  void setEnds(std::span<const NodeId> ends, const Job& job);
  std::span<const NodeId> ends() const { return walker_.members().first(walker_.countWithin(0)); }
  uint32_t numberOf(NodeId end) const { return walker_.position(end); }

 private:
  int radius_;
  BallWalker walker_;
  Rows<uint32_t> outward_;  // by node that is nearer than the radius to an end: all its neighbors
  Rows<uint32_t> inward_;   // by node: its neighbors that are nearer than the radius, nearest first
};

}  // namespace limno
