#include "ease/score_queue.h"

#include <algorithm>

#include "ease/rank.h"

namespace limno {

ScoreQueue::ScoreQueue(std::vector<ScoredRegion> regions) : heap_(std::move(regions)) {
  std::ranges::make_heap(heap_, {}, &ScoredRegion::score);
}

std::optional<ScoredRegion> ScoreQueue::next() {
  while (best_ < admitted_.size() && taken_[best_]) ++best_;
  if (best_ == admitted_.size()) {
    if (heap_.empty()) return std::nullopt;
    admitBest();
  }
  // The bar only ever falls, so whatever tied before still does.
  const double bar = admitted_[best_].score * (1 - kScoreTolerance);
  while (!heap_.empty() && heap_.front().score >= bar) admitBest();
  const size_t place = tied_.top().second;
  tied_.pop();
  taken_[place] = true;
  return admitted_[place];
}

void ScoreQueue::admitBest() {
  std::ranges::pop_heap(heap_, {}, &ScoredRegion::score);
  tied_.emplace(heap_.back().center, admitted_.size());
  admitted_.push_back(heap_.back());
  taken_.push_back(false);
  heap_.pop_back();
}

}  // namespace limno
