#include "search/ease/hard_graphs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace limno {
namespace {

// An end is drawn in proportion to its degree. Half of the new edges close a triangle.
void addStrayEdges(Random& random, uint64_t count, Edges& edges) {
  for (const size_t old = edges.size(); old > 1 && count > 0; --count) {
    const size_t place = random.below(old - 1);
    const auto [first, second] = edges[place];
    const auto [otherFirst, otherSecond] = edges[random.below(2) == 0 ? place + 1 : random.below(old)];
    if (second != otherSecond) {
      edges.emplace_back(second, otherSecond);
    } else {
      edges.emplace_back(first, otherFirst);
    }
  }
}

}  // namespace

Graph graphWithHubs(Random& random, uint64_t mostNodes) {
  std::vector<std::string> texts(2 + random.below(mostNodes));
  const uint64_t mostWords = 1 + random.below(5);
  const uint64_t rarity = 1 + random.below(12);
  std::array<std::vector<NodeId>, 2> sides{{{0}, {1}}};
  const uint64_t tilt = 2 + random.below(8);
  for (NodeId node = 0; node < texts.size(); ++node) {
    for (uint64_t word = random.below(mostWords + 1); word > 0; --word)
      texts[node] += fmt::format(" k{}", random.below(5 * rarity));
    if (node > 1) sides[random.below(tilt) == 0 ? 0 : 1].push_back(node);
  }
  Edges edges;
  const uint64_t mostEdges = 1 + random.below(6);
  for (const NodeId node : sides[1]) {
    for (uint64_t edge = random.below(mostEdges + 1); edge > 0; --edge)
      edges.emplace_back(node, sides[0][random.below(1 + random.below(sides[0].size()))]);
  }
  const std::array<uint64_t, 4> strayCounts{0, 1, 1 + texts.size() / 20, texts.size()};
  addStrayEdges(random, strayCounts[random.below(strayCounts.size())], edges);
  return makeGraph(texts, edges);
}

std::vector<std::string> someKeywords(Random& random, size_t fewest) {
  std::vector<std::string> words{"k0", "k1", "k2", "k3", "k4"};
  random.shuffleFront(words, words.size());
  words.resize(fewest + random.below(words.size() + 1 - fewest));
  return words;
}

Edges completeBetween(NodeId left, NodeId right) {
  Edges edges;
  for (NodeId first = 0; first < left; ++first) {
    for (NodeId second = left; second < left + right; ++second) edges.emplace_back(first, second);
  }
  return edges;
}

}  // namespace limno
