#include "search/ease/content_finder.h"

namespace limno {

std::span<const NodeId> ContentFinder::find(NodeId center, const Content& content, const Spokes& spokes) {
  found_.resize(0);
  if (radius_ == 1 || graph_.neighbors[center].empty()) {
    found_.add(center);
    found_.append(graph_.neighbors[center]);
    found_.keepIf([&](NodeId node) { return content.held()[node] != 0; });
    return found_;
  }
  // Each node of the region is next to one that is nearer to the center than the radius.
  for (const NodeId inner : walker_.walk(center, radius_ - 1))
    spokes.forEachContentNextTo(inner, [&](NodeId node) { found_.add(node); });
  return walker_.walk(found_, 0);
}

}  // namespace limno
