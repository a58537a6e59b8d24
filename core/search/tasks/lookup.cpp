#include "search/tasks/lookup.h"

#include "base/parallel.h"
#include "search/tasks/lookup_memory.h"

namespace limno {

Lookup::Lookup(Graph graph, const Job& job)
    : graph_(std::move(graph)), setSizes_(graph_.nodeCount()), memory_(std::make_unique<Memory>(graph_)) {
  parallelFor(graph_.nodeCount(), 8192, [&](size_t begin, size_t end) {
    job.checkpoint();
    for (size_t node = begin; node < end; ++node) {
      const std::span<const KeywordId> bag = graph_.keywords[node];
      auto different = static_cast<uint32_t>(bag.size());
      for (size_t i = 1; i < bag.size(); ++i) different -= bag[i] == bag[i - 1] ? 1 : 0;
      setSizes_[node] = different;
    }
  });
}

Lookup::~Lookup() = default;

}  // namespace limno
