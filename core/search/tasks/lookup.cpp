#include "search/tasks/lookup.h"

#include "search/tasks/lookup_memory.h"

namespace limno {

Lookup::Lookup(Graph graph, SharedArray<uint32_t> keywordCounts)
    : graph_(std::move(graph)),
      keywordCounts_(std::move(keywordCounts)),
      memory_(std::make_unique<Memory>(graph_)) {}

Lookup::~Lookup() = default;

}  // namespace limno
