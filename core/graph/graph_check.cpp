#include "graph/graph_check.h"

#include <algorithm>

#include "base/random.h"

namespace limno {
namespace {

template <class T>
bool hasRows(const Rows<T>& rows, size_t count) {
  const std::span<const uint64_t> offsets = rows.offsets.span();
  return offsets.size() == count + 1 && offsets.front() == 0 && offsets.back() == rows.values.size() &&
         std::ranges::is_sorted(offsets);
}

template <class T>
bool allBelow(const SharedArray<T>& values, size_t bound) {
  T largest = 0;
  for (const T value : values.span()) largest = std::max(largest, value);
  return values.size() == 0 || largest < bound;
}

// Each edge adds its hash at its lower end and takes it away at its higher one.
bool isSimpleAndUndirected(const Graph& graph) {
  uint64_t balance = 0;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    int64_t previous = -1;
    for (const NodeId neighbor : graph.neighbors[node]) {
      if (neighbor == node || neighbor <= previous) return false;
      previous = neighbor;
      const uint64_t hash =
          Random(uint64_t{std::min(node, neighbor)} << 32U | std::max(node, neighbor)).next();
      balance += node < neighbor ? hash : -hash;
    }
  }
  return balance == 0;
}

}  // namespace

bool isWellFormed(const Graph& graph) {
  const size_t nodes = graph.kinds.size();
  if (nodes >= kNoNode / 2 || graph.vocabulary.offsets.size() == 0) return false;
  const size_t keywords = graph.vocabulary.size();
  return hasRows(graph.neighbors, nodes) && hasRows(graph.keywords, nodes) && hasRows(graph.labels, nodes) &&
         hasRows(graph.vocabulary, keywords) && hasRows(graph.postings, keywords) &&
         allBelow(graph.neighbors.values, nodes) && allBelow(graph.postings.values, nodes) &&
         allBelow(graph.keywords.values, keywords) && allBelow(graph.kinds, graph.kindNames.size()) &&
         isSimpleAndUndirected(graph);
}

}  // namespace limno
