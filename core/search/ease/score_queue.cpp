#include "search/ease/score_queue.h"

#include <algorithm>

#include "search/ease/rank.h"

namespace limno {

void ScoreQueue::add(ScoredRegion region) {
  heap_.push_back(region);
  std::ranges::push_heap(heap_, {}, &ScoredRegion::score);
}

double ScoreQueue::lowestTie() const {
  if (best_ < admitted_.size()) return admitted_[best_].score * (1 - kScoreTolerance);
  return heap_.empty() ? 0 : heap_.front().score * (1 - kScoreTolerance);
}

std::optional<ScoredRegion> ScoreQueue::next() {
  if (best_ == admitted_.size()) {
    if (heap_.empty()) return std::nullopt;
    admitBest();
  }
  // The bar only ever falls, so whatever tied before still does.
  const double bar = lowestTie();
  while (!heap_.empty() && heap_.front().score >= bar) admitBest();
  const size_t place = tied_.top().second;
  tied_.pop();
  taken_[place] = true;
  while (best_ < admitted_.size() && taken_[best_]) ++best_;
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
