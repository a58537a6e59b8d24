#include "search/graph/ball_walker.h"

#include <limits>

namespace limno {

std::span<const NodeId> BallWalker::walk(std::span<const NodeId> starts, int radius) {
  return walk(starts, radius, [](uint32_t, size_t) { return [](uint32_t, bool) {}; });
}

void BallWalker::forget() {
  base_ += count_;
  count_ = 0;
  if (base_ <= std::numeric_limits<uint32_t>::max() - graph_->nodeCount()) return;
  std::ranges::fill(marks_, 0);
  base_ = 1;
}

}  // namespace limno
