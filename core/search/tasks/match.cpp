// The shortest posting list leads, and the others are searched from where they were left.

#include "search/tasks/holders.h"
#include "search/tasks/lookup.h"

namespace limno {

NodeSet Lookup::match(const RankQuery& query) const {
  NodeSet nodes;
  Holders(graph_, query).intersect([&](NodeId node) { nodes.add(node, query.top); });
  return nodes;
}

}  // namespace limno
