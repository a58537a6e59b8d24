#pragma once

#include <algorithm>
#include <vector>

#include "base/job.h"
#include "base/parallel.h"
#include "base/scratch_pool.h"
#include "search/graph/graph.h"

namespace limno {

// A center's *spokes* are its neighbors, and its *hub* is the spoke of the highest degree. Most of a large
// ball lies around its hub, so work that is done once for all centers with the same hub is linear in the
// hub's degree, and not quadratic.
class HubGroups {
 public:
  // A member of a group is a center, with its spoke of the second highest degree, or else the hub again.
  struct Member {
    NodeId second;
    NodeId center;
  };

  HubGroups(const Graph& graph, const Job& job);

  // Calls visit(hub, members, scratch) for each hub, in parallel. Members are sorted by their second spoke.
  // A node without edges is in no group.
  template <class Scratch, class Visit>
  void forEach(ScratchPool<Scratch>& pool, const Job& job, const Visit& visit) const {
    parallelFor(taskStarts_.size() - 1, 1, [&](size_t task, size_t) {
      job.checkpoint();
      pool.lend([&](Scratch& scratch) {
        for (NodeId hub = taskStarts_[task]; hub < taskStarts_[task + 1]; ++hub) {
          if (starts_[hub] < starts_[hub + 1])
            visit(hub, std::span(&members_[starts_[hub]], starts_[hub + 1] - starts_[hub]), scratch);
        }
      });
    });
  }

 private:
  Buffer<uint32_t> starts_;  // by hub, into members_
  Buffer<Member> members_;
  std::vector<NodeId> taskStarts_;  // hubs that cut the members into about equal parts
};

// Stamps let one array of marks serve many unions. The unions are numbered as they are finished, and a node
// counts as part of every union up to its stamp.
struct Stamps {
  uint32_t finished;
  uint32_t last;  // the last union that the spokes at hand belong to
};

// This is what uniteSpokes() keeps between its calls on one thread.
struct UnionMemory {
  uint32_t finished = 0;
  Buffer<HubGroups::Member> members;
  Buffer<NodeId> otherSpokes;
};

// Builds for each wanted member a union of something around each of its spokes. The hub is added once for
// all, and a second spoke once for all that share it. `unions` is a UnionMemory with add(total, spokes,
// stamps), which returns the new total. Calls done(center, total) for each member.
template <class IsWanted, class Unions, class Done>
void uniteSpokes(const Graph& graph, NodeId hub, std::span<const HubGroups::Member> group,
                 const IsWanted& isWanted, Unions& unions, const Job& job, const Done& done) {
  unions.members.resize(0);
  unions.members.append(group);
  unions.members.keepIf([&](HubGroups::Member member) { return isWanted(member.center); });
  const std::span<const HubGroups::Member> members = unions.members;
  if (members.empty()) return;
  const auto stampsFor = [&](size_t count) {
    return Stamps{unions.finished, static_cast<uint32_t>(unions.finished + count)};
  };
  const auto ofHub = unions.add({}, {&hub, 1}, stampsFor(members.size()));
  for (auto member = members.begin(); member != members.end();) {
    const NodeId second = member->second;
    const auto end = std::find_if(member, members.end(), [&](auto other) { return other.second != second; });
    const auto ofBoth =
        second == hub ? ofHub : unions.add(ofHub, {&second, 1}, stampsFor(static_cast<size_t>(end - member)));
    for (; member != end; ++member, ++unions.finished) {
      if (unions.finished % 64 == 0) job.checkpoint();
      const std::span<const NodeId> spokes = graph.neighbors[member->center];
      if (spokes.size() <= 2) {
        done(member->center, ofBoth);
        continue;
      }
      unions.otherSpokes.resize(0);
      unions.otherSpokes.append(spokes);
      unions.otherSpokes.keepIf([&](NodeId spoke) { return spoke != hub && spoke != second; });
      done(member->center, unions.add(ofBoth, unions.otherSpokes, stampsFor(1)));
    }
  }
}

}  // namespace limno
