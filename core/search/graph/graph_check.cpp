#include "search/graph/graph_check.h"

#include <algorithm>
#include <atomic>

#include "base/parallel.h"
#include "base/random.h"

namespace limno {
namespace {

// The loops of these checks never exit early, so that the compiler can vectorize them.
template <class T>
bool hasRows(const Rows<T>& rows, size_t count) {
  const std::span<const uint64_t> offsets = rows.offsets.span();
  if (offsets.size() != count + 1 || offsets.front() != 0 || offsets.back() != rows.values.size())
    return false;
  uint64_t signs = 0;
  for (size_t row = 0; row < count; ++row) signs |= offsets[row + 1] | (offsets[row + 1] - offsets[row]);
  return signs >> 63U == 0;
}

// The bound must be below 2^31.
template <class T>
bool allBelow(const SharedArray<T>& values, size_t bound) {
  const auto last = static_cast<uint32_t>(bound - 1);
  uint32_t signs = 0;
  for (const uint32_t value : values.span()) signs |= value | (last - value);
  return signs >> 31U == 0;
}

// Each edge adds its hash at its lower end and subtracts it at its higher end, so undirected edges sum to 0.
bool isSimpleAndUndirected(const Graph& graph) {
  std::atomic<uint64_t> balance = 0;
  std::atomic<bool> simple = true;
  parallelFor(graph.nodeCount(), 8192, [&](size_t begin, size_t end) {
    uint64_t sum = 0;
    bool inOrder = true;
    for (uint64_t node = begin; node < end; ++node) {
      uint64_t least = 0;
      for (const uint64_t neighbor : graph.neighbors[node]) {
        inOrder &= neighbor >= least;
        inOrder &= neighbor != node;
        least = neighbor + 1;
        const uint64_t hash = Random(std::min(node, neighbor) << 32U | std::max(node, neighbor)).next();
        sum += node < neighbor ? hash : -hash;
      }
    }
    balance += sum;
    if (!inOrder) simple = false;
  });
  return simple && balance == 0;
}

}  // namespace

bool isWellFormed(const Graph& graph) {
  const size_t nodes = graph.kinds.size();
  if (nodes >= kNoNode / 2 || graph.vocabulary.offsets.size() == 0 || graph.vocabulary.size() >= kNoNode / 2)
    return false;
  const size_t keywords = graph.vocabulary.size();
  return hasRows(graph.neighbors, nodes) && hasRows(graph.keywords, nodes) && hasRows(graph.labels, nodes) &&
         hasRows(graph.vocabulary, keywords) && hasRows(graph.postings, keywords) &&
         allBelow(graph.neighbors.values, nodes) && allBelow(graph.postings.values, nodes) &&
         allBelow(graph.keywords.values, keywords) && allBelow(graph.kinds, graph.kindNames.size()) &&
         isSimpleAndUndirected(graph);
}

}  // namespace limno
