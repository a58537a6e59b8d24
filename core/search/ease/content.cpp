#include "search/ease/content.h"

#include <algorithm>
#include <numeric>

namespace limno {

void Content::find(const std::vector<std::string>& keywords) {
  for (const NodeId node : nodes_) held_[node] = firstRepeat_[node] = 0;
  nodes_.resize(0);
  repeats_.resize(0);
  holderCounts_.assign(keywords.size(), 0);
  for (int keyword = 0; keyword < std::ssize(keywords); ++keyword) {
    forEachDistinct(graph_->holdersOf(keywords[keyword]), [&](NodeId node, uint32_t occurrences) {
      if (held_[node] == 0) nodes_.add(node);
      held_[node] |= 1U << static_cast<unsigned>(keyword);
      ++holderCounts_[keyword];
      if (occurrences == 1) return;
      repeats_.add({keyword, occurrences - 1, firstRepeat_[node]});
      firstRepeat_[node] = static_cast<uint32_t>(repeats_.size());
    });
  }
}

std::vector<int> Content::keywordsByRarity() const {
  std::vector<int> keywords(keywordCount());
  std::iota(keywords.begin(), keywords.end(), 0);
  std::ranges::stable_sort(keywords, {}, [&](int keyword) { return holderCounts_[keyword]; });
  return keywords;
}

}  // namespace limno
