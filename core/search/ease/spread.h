#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "base/buffer.h"
#include "base/job.h"
#include "search/graph/graph.h"

namespace limno {

// With Union, a node's value is the mask of the keywords that have reached it.
struct Union {
  static uint32_t join(uint32_t first, uint32_t second) { return first | second; }
};

// With WalkCount, a node's value counts the occurrences that have reached it, once for each walk. So it is an
// upper bound on their number. It saturates at the largest uint32_t.
struct WalkCount {
  static uint32_t join(uint32_t first, uint32_t second) {
    return static_cast<uint32_t>(
        std::min<uint64_t>(uint64_t{first} + second, std::numeric_limits<uint32_t>::max()));
  }
};

// A Spread carries values from source nodes to all nodes within a few hops. The values travel together, so an
// edge is followed once a hop however many sources lie behind it, and a hub costs its degree rather than the
// square of that. Reuse one object to reuse its memory.
class Spread {
 public:
  struct Reached {
    NodeId node;
    uint32_t value;
  };

  explicit Spread(const Graph& graph)
      : graph_(&graph), values_(graph.nodeCount()), isReached_(graph.nodeCount() / kWordBits + 1) {}

  // The sources are different nodes. The result ascends by node, which is the order in which other arrays are
  // quickest to read. It is valid until the next run.
  template <class Kind, class ValueOf>
  std::span<const Reached> run(std::span<const NodeId> sources, const ValueOf& valueOf, int hops,
                               const Job& job) {
    reached_.resize(sources.size());
    for (size_t i = 0; i < sources.size(); ++i) reached_[i] = {sources[i], valueOf(sources[i])};
    for (int hop = 0; hop < hops; ++hop) {
      for (const NodeId source : sources) send<Kind>({&source, 1}, valueOf(source));
      size_t sent = sources.size();
      for (size_t i = 0; i < reached_.size(); ++i) {
        if (i % 4096 == 0) job.checkpoint();
        prefetchFor(i);
        const std::span<const NodeId> neighbors = graph_->neighbors[reached_[i].node];
        send<Kind>(neighbors, reached_[i].value);
        sent += neighbors.size();
      }
      collect(std::min(sent, values_.size()));
    }
    return reached_;
  }

 private:
  static constexpr uint32_t kWordBits = 64;

  void prefetchFor(size_t place) const {
    constexpr size_t kAhead = 6;
    if (place + 2 * kAhead >= reached_.size()) return;
    __builtin_prefetch(&graph_->neighbors.offsets[reached_[place + 2 * kAhead].node]);
    __builtin_prefetch(graph_->neighbors[reached_[place + kAhead].node].data());
  }

  template <class Kind>
  void send(std::span<const NodeId> nodes, uint32_t value) {
    uint32_t* const values = values_.data();
    uint64_t* const isReached = isReached_.data();
    for (const NodeId node : nodes) {
      values[node] = Kind::join(values[node], value);
      isReached[node / kWordBits] |= uint64_t{1} << (node % kWordBits);
    }
  }

  // Moves all that has arrived into reached_.
  void collect(size_t mostNodes) {
    reached_.resize(0);
    Reached* next = reached_.roomFor(mostNodes);
    for (uint32_t word = 0; word < isReached_.size(); ++word) {
      if (isReached_[word] == 0) continue;
      for (uint64_t bits = std::exchange(isReached_[word], 0); bits != 0; bits &= bits - 1) {
        const NodeId node = word * kWordBits + static_cast<NodeId>(std::countr_zero(bits));
        *next++ = {node, std::exchange(values_[node], 0)};
      }
    }
    reached_.resize(static_cast<size_t>(next - reached_.data()));
  }

  const Graph* graph_;
  // These two are indexed by node, and are all zero between hops.
  Buffer<uint32_t> values_;
  Buffer<uint64_t> isReached_;
  Buffer<Reached> reached_;
};

}  // namespace limno
