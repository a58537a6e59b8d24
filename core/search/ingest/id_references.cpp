#include "search/ingest/id_references.h"

#include <algorithm>
#include <tuple>

#include "search/ingest/key_names.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kLongestId = 200;

}  // namespace

void IdReferences::define(const Holder& holder, std::string_view id) {
  if (id.empty() || id.size() > kLongestId) return;
  definitions_.push_back({values_.intern(id).id, holder.node,
                          kinds_.intern(singularOf(plainKeyName(holder.kind))).id, holder.file, false});
}

void IdReferences::mention(const Holder& holder, std::string_view name, std::string_view value) {
  if (value.starts_with('#')) value.remove_prefix(1);
  if (value.empty() || value.size() > kLongestId) return;
  const std::string plainName = plainKeyName(name);
  const std::string thing =
      refersToOwnKind(plainName) ? plainKeyName(holder.kind) : referredThing(plainName).value_or(plainName);
  const uint32_t kind = thing.empty() ? kAnyKind : kinds_.intern(singularOf(thing)).id;
  mentions_.push_back(
      {values_.intern(value).id, holder.node, kind, holder.file, looksNumeric(value) && !thing.empty()});
}

void IdReferences::addEdges(GraphBuilder& graph, const Job& job) {
  std::ranges::sort(definitions_, {}, [](const Entry& entry) { return std::pair(entry.value, entry.node); });
  for (const Entry& mention : mentions_) {
    job.checkpoint();
    if (const NodeId target = resolve(mention); target != kNoNode) graph.addEdge(mention.node, target);
  }
}

// If several nodes have the id, this prefers the kind asked for, then the same file, then the nearest node.
NodeId IdReferences::resolve(const Entry& mention) const {
  constexpr ptrdiff_t kNeighborsTried = 64;
  const auto same = std::ranges::equal_range(definitions_, mention.value, {}, &Entry::value);
  const auto here = std::ranges::lower_bound(same, mention.node, {}, &Entry::node);
  const std::span near(here - std::min(kNeighborsTried, here - same.begin()),
                       here + std::min(kNeighborsTried, same.end() - here));
  const auto best = std::ranges::min_element(near, {}, [&](const Entry& entry) {
    return std::tuple(entry.kind != mention.kind, entry.file != mention.file,
                      std::max(entry.node, mention.node) - std::min(entry.node, mention.node));
  });
  return best == near.end() || (mention.kindIsBinding && best->kind != mention.kind) ? kNoNode : best->node;
}

}  // namespace limno
