#include "search/ease/region_core.h"

namespace limno {

void RegionCore::cut(NodeId center, std::span<const NodeId> content) {
  walk(center);
  if (index_.regions[center].isFlat == 0) addEdgesOnTheRim();
  content_.resize(content.size());
  std::ranges::transform(content, content_.begin(), [&](NodeId node) { return walker_.position(node); });
  addPathsToTheCenter();
}

// This keeps only the edges that close a cycle. Those of the walk's tree follow from firstChildren_.
void RegionCore::walk(NodeId center) {
  edges_.resize(0);
  firstChildren_.resize(0);
  LocalEdge* next = edges_.data();
  walker_.walk({&center, 1}, index_.radius, [&](uint32_t here, size_t degree) {
    firstChildren_.add(static_cast<uint32_t>(walker_.members().size()));
    edges_.resize(static_cast<size_t>(next - edges_.data()));
    next = edges_.roomFor(degree);
    return [&next, here](uint32_t there, bool isNew) {
      *next = {here, there};
      next += static_cast<size_t>(!isNew) & static_cast<size_t>(there > here);
    };
  });
  firstChildren_.add(static_cast<uint32_t>(walker_.members().size()));
  edges_.resize(static_cast<size_t>(next - edges_.data()));
}

void RegionCore::addEdgesOnTheRim() {
  const uint32_t inner = walker_.innerCount();
  const std::span<const NodeId> rim = members().subspan(inner);
  for (uint32_t place = 0; place < rim.size(); ++place) {
    index_.upward.prefetch(rim, place);
    const std::span<const NodeId> above = index_.upward[rim[place]];
    LocalEdge* next = edges_.roomFor(above.size());
    for (const NodeId node : above) {
      const uint32_t there = walker_.position(node);
      *next = {inner + place, there};
      next += there - inner < rim.size() ? 1 : 0;
    }
    edges_.resize(static_cast<size_t>(next - edges_.data()));
  }
}

void RegionCore::addPathsToTheCenter() {
  isKept_.resize(members().size());
  uint8_t* const isKept = isKept_.data();
  std::ranges::fill(isKept_, 0);
  for (const uint32_t node : content_) isKept[node] = 1;
  for (const auto [first, second] : edges_) isKept[first] = isKept[second] = 1;
  LocalEdge* next = edges_.roomFor(members().size());
  for (uint32_t parent = walker_.innerCount(); parent-- > 0;) {
    const LocalEdge* const first = next;
    for (uint32_t child = firstChildren_[parent], end = firstChildren_[parent + 1]; child < end; ++child) {
      *next = {parent, child};
      next += isKept[child];
    }
    isKept[parent] |= next != first ? 1 : 0;
  }
  edges_.resize(static_cast<size_t>(next - edges_.data()));
}

}  // namespace limno
