#include "search/ease/leaderboard.h"

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "base/random.h"

namespace limno {

ContentHash hashOfContent(std::span<const NodeId> nodes) {
  ContentHash hash{};
  for (const NodeId node : nodes) {
    Random random(node);
    for (uint64_t& word : hash) word += random.next();
  }
  return hash;
}

void Leaderboard::add(const ScoredRegion& region) {
  if (!leaders_.empty() && leaders_.size() == top_ && region.score < lowestTieWith(*leaders_.begin())) return;
  regions_.push_back(region);
  const auto [best, isNew] = bestScores_.try_emplace(region.content, region.score);
  if (!isNew) {
    if (region.score <= best->second) return;
    if (const auto old = leaders_.find(best->second); old != leaders_.end()) leaders_.erase(old);
    best->second = region.score;
  }
  leaders_.insert(region.score);
  if (leaders_.size() > top_) leaders_.erase(leaders_.begin());
}

bool Leaderboard::hasBetter(const ContentHash& content, double bound) const {
  const auto best = bestScores_.find(content);
  return best != bestScores_.end() && bound < lowestTieWith(best->second);
}

Leaderboard::Order Leaderboard::order() const {
  std::vector<ScoredRegion> regions = regions_;
  std::ranges::sort(regions, std::greater<>(), &ScoredRegion::score);
  std::vector<bool> isTaken(regions.size());
  // Each entry is a center and its place in `regions`. The lowest center is on top.
  using Tied = std::pair<NodeId, size_t>;
  std::priority_queue<Tied, std::vector<Tied>, std::greater<>> tied;
  std::unordered_set<ContentHash, FirstWord> answered;
  Order order;
  for (size_t best = 0, admitted = 0; best < regions.size() && order.answers.size() < top_;) {
    // The bar only ever falls, so whatever tied before still does.
    for (; admitted < regions.size() && regions[admitted].score >= lowestTieWith(regions[best].score);
         ++admitted)
      tied.emplace(regions[admitted].center, admitted);
    order.hasNearTies |= regions[admitted - 1].score < regions[best].score * (1 - kScoreRounding);
    const ScoredRegion& next = regions[tied.top().second];
    isTaken[tied.top().second] = true;
    tied.pop();
    if (answered.insert(next.content).second) order.answers.push_back({next.center, next.score});
    while (best < regions.size() && isTaken[best]) ++best;
  }
  return order;
}

}  // namespace limno
