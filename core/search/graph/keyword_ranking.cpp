#include "search/graph/keyword_ranking.h"

#include <algorithm>
#include <numeric>

namespace limno {

std::vector<KeywordId> rankKeywords(const Graph& graph, size_t count, std::string_view prefix) {
  const KeywordId first = graph.firstKeywordFrom(prefix);
  // UTF-8 never has the byte 0xFF.
  std::vector<KeywordId> ranking(graph.firstKeywordFrom(std::string(prefix) + '\xFF') - first);
  std::iota(ranking.begin(), ranking.end(), first);
  const auto end = ranking.begin() + static_cast<ptrdiff_t>(std::min(count, ranking.size()));
  std::ranges::partial_sort(ranking, end, {},
                            [&](KeywordId id) { return std::pair(-std::ssize(graph.postings[id]), id); });
  ranking.erase(end, ranking.end());
  return ranking;
}

}  // namespace limno
