#include "search/tasks/search_index.h"

#include "base/parallel.h"

namespace limno {

SharedArray<uint32_t> countDifferentKeywords(const Graph& graph, const Job& job) {
  Buffer<uint32_t> counts(graph.nodeCount());
  parallelFor(counts.size(), 8192, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node) {
      const std::span<const KeywordId> bag = graph.keywords[node];
      auto different = static_cast<uint32_t>(bag.size());
      for (size_t i = 1; i < bag.size(); ++i) different -= bag[i] == bag[i - 1] ? 1 : 0;
      counts[node] = different;
    }
  });
  return SharedArray<uint32_t>(std::move(counts));
}

SearchIndex buildSearchIndex(const Graph& graph, int radius, const Job& job) {
  return {buildRegionIndex(graph, radius, job), countDifferentKeywords(graph, job)};
}

}  // namespace limno
