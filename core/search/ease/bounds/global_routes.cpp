// The routes follow the recurrence of pair_scorer.cpp, but from one node, and so only where there are any. A
// route's first r steps may go anywhere. After those, it must keep near enough to some end to get there.

#include "search/ease/bounds/global_routes.h"

#include <utility>

#include "search/ease/rank.h"
#include "search/graph/row_building.h"

namespace limno {

void GlobalRoutes::setEnds(std::span<const NodeId> ends, const Job& job) {
  OpenRows rows{Buffer<uint64_t>(1), {}};
  walker_.walk(ends, radius_, [&](uint32_t, size_t degree) {
    uint32_t* const first = rows.values.roomFor(degree);
    rows.values.resize(rows.values.size() + degree);
    rows.offsets.add(rows.values.size());
    return [next = first](uint32_t neighbor, bool) mutable { *next++ = neighbor; };
  });
  outward_ = rows.close();
  inward_ = invert(outward_, walker_.members().size(), job);
}

std::span<const double> GlobalRoutes::Counter::closenessFrom(uint32_t end, const GlobalRoutes& routes) {
  if (sums_.size() < routes.inward_.size()) sums_ = Buffer<double>(routes.inward_.size());
  if (closeness_.size() < routes.ends().size()) closeness_ = Buffer<double>(routes.ends().size());
  for (const uint32_t close : closeEnds_) closeness_[close] = 0;
  closeEnds_.resize(0);
  older_.resize(0);
  latest_.resize(0);
  latest_.add({end, 1});
  for (int length = 0; length <= 2 * routes.radius_; ++length) {
    if (length > 0) step(length, routes);
    for (const auto [node, count] : latest_) {
      if (node >= routes.ends().size()) continue;
      closeness_[node] += count * routeWeight(length);
      closeEnds_.add(node);
    }
  }
  return closeness_;
}

void GlobalRoutes::Counter::step(int length, const GlobalRoutes& routes) {
  const bool goesOutward = length <= routes.radius_;
  const Rows<uint32_t>& edges = goesOutward ? routes.outward_ : routes.inward_;
  const uint32_t nearEnough = routes.walker_.countWithin(goesOutward ? length : 2 * routes.radius_ - length);
  double* const sums = sums_.data();
  touched_.resize(nearEnough + size_t{1});
  uint32_t* touched = touched_.data();
  for (const auto [from, count] : latest_) {
    const std::span<const uint32_t> neighbors = edges[from];
    size_t followed = 0;
    for (; followed < neighbors.size() && neighbors[followed] < nearEnough; ++followed) {
      const uint32_t node = neighbors[followed];
      *touched = node;
      touched += sums[node] == 0 ? 1 : 0;
      sums[node] += count;
    }
    edgesFollowed_ += 1 + followed;
  }
  for (const auto [node, count] : older_) {
    if (node >= nearEnough || sums[node] == 0) continue;
    sums[node] -= count * static_cast<double>(routes.outward_[node].size() - (length == 2 ? 0 : 1));
  }

  std::swap(latest_, older_);
  latest_.resize(0);
  Count* next = latest_.roomFor(static_cast<size_t>(touched - touched_.data()));
  for (const uint32_t node : std::span(touched_.data(), touched)) {
    const double count = std::exchange(sums[node], 0);
    *next = {node, count};
    next += count > 0 ? 1 : 0;
  }
  latest_.resize(static_cast<size_t>(next - latest_.data()));
}

}  // namespace limno
