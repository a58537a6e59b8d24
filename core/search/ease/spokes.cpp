#include "search/ease/spokes.h"

namespace limno {

void Spokes::gather(const Content& content, const Job& job) {
  const size_t keywords = content.keywordCount();
  for (const NodeId node : nodes_) numbers_[node] = 0;
  nodes_.resize(0);
  spokes_.resize(0);
  holders_.resize(0);
  links_.resize(0);
  keywords_ = keywords;
  size_t visited = 0;
  for (const NodeId node : content.nodes()) {
    graph_->neighbors.prefetch(content.nodes(), visited);
    if (++visited % 4096 == 0) job.checkpoint();
    const KeywordMask held = content.held()[node];
    const KeywordMask mixed = holdsSeveral(held) ? held : 0;
    const uint32_t repeats = content.repeatsAt(node);
    const auto addTo = [&](Spoke& spoke) {
      spoke.near |= held;
      spoke.mixed |= mixed;
      spoke.mixedNodes += mixed != 0 ? 1 : 0;
      spoke.repeats += repeats;
    };
    const uint32_t own = placeFor(node);
    spokes_[own].own = held;
    addTo(spokes_[own]);
    for (const NodeId neighbor : graph_->neighbors[node]) {
      const uint32_t place = placeFor(neighbor);
      addTo(spokes_[place]);
      links_.add({node, spokes_[place].lastLink});
      spokes_[place].lastLink = static_cast<uint32_t>(links_.size());
      forEachKeyword(held, [&](int keyword) { ++holders_[place * keywords + keyword]; });
    }
  }
}

inline uint32_t Spokes::placeFor(NodeId node) {
  if (numbers_[node] == 0) {
    nodes_.add(node);
    spokes_.add({});
    std::fill_n(holders_.roomFor(keywords_), keywords_, 0);
    holders_.resize(holders_.size() + keywords_);
    numbers_[node] = static_cast<uint32_t>(nodes_.size());
  }
  return numbers_[node] - 1;
}

}  // namespace limno
