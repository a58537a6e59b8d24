// A star has three kinds of route: the empty one, center to ray, and ray to another ray. So counting the rays
// that hold each keyword, and each pair, is enough.

#include "search/ease/bounds/star_bound.h"

namespace limno {

double starBound(const Graph& graph, const Content& content, const TextScore& text, NodeId center,
                 double regionWeight) {
  const KeywordMask own = content.held()[center];
  KeywordMask present = own;
  ByKeyword<uint64_t> occurrences{};
  // For a ≤ b, rays[a][b] counts the rays that hold both. A row is cleared when its keyword first turns up.
  ByKeyword<ByKeyword<uint32_t>> rays;
  forEachKeyword(own, [&](int a) { rays[a] = {}; });
  content.countAt(center, occurrences);
  for (const NodeId ray : graph.neighbors[center]) {
    const KeywordMask held = content.held()[ray];
    if (held == 0) continue;
    forEachKeyword(held & ~present, [&](int a) { rays[a] = {}; });
    present |= held;
    content.countAt(ray, occurrences);
    for (KeywordMask rest = held; rest != 0; rest &= rest - 1) {
      forEachKeyword(rest, [&, a = std::countr_zero(rest)](int b) { ++rays[a][b]; });
    }
  }

  double score = 0;
  for (KeywordMask rest = present; rest != 0; rest &= rest - 1) {
    const int a = std::countr_zero(rest);
    forEachKeyword(rest & (rest - 1), [&](int b) {
      const double centerA = holds(own, a) ? 1 : 0;
      const double centerB = holds(own, b) ? 1 : 0;
      const double raysA = rays[a][a];
      const double raysB = rays[b][b];
      const double both = rays[a][b] + centerA * centerB;
      const double closeness =
          both + (centerA * raysB + centerB * raysA) / 4 + (raysA * raysB - rays[a][b]) / 9;
      score += closeness / (raysA + centerA + raysB + centerB - both) *
               (text.of(a, occurrences[a], regionWeight) + text.of(b, occurrences[b], regionWeight));
    });
  }
  return score;
}

}  // namespace limno
