#include "support/graphs.h"

#include <fmt/format.h>

#include <sstream>

#include "search/graph/graph_builder.h"
#include "text/strings.h"

namespace limno {
namespace {

Edges randomEdges(Random& random, NodeId count) {
  const auto below = [&](size_t bound) { return static_cast<NodeId>(random.below(bound)); };
  const NodeId shape = below(5);
  Edges edges;
  for (NodeId node = 1; node < count; ++node) {
    if (below(8) == 0) continue;
    const NodeId earlier = below(node);
    if (shape == 0) edges.emplace_back(node, earlier);
    if (shape == 1) edges.insert(edges.end(), {{node, node - 1}, {node, below(3) == 0 ? earlier : node - 1}});
    if (shape == 2)
      edges.insert(edges.end(), {{node, node - 1}, {node, node - 1 - below(std::min(node, 2U))}});
    if (shape == 3)
      edges.insert(edges.end(),
                   {{node, below(3) == 0 ? earlier : 0}, {node, below(4) == 0 ? earlier : node}});
    for (const NodeId other : {earlier, below(node), below(node)}) {
      if (shape == 4 && (node + other) % 2 == 1) edges.emplace_back(node, other);
    }
  }
  return edges;
}

}  // namespace

const char* const kExampleNodes =
    "graph keyword search\nkeyword ranking\nlake benchmark\ngraph lake graph\nada\nben\ncy\nstream "
    "search\ndee\ntable format\neve\nindex\n";
const char* const kExampleEdges = "0,4\n0,5\n1,4\n1,5\n2,5\n2,6\n3,6\n7,6\n7,8\n9,10\n11,8\n";

Graph makeGraph(const std::vector<std::string>& texts, const Edges& edges) {
  GraphBuilder builder;
  for (const std::string& text : texts)
    builder.addKeywords(builder.addNode(builder.kind("node"), trimmed(text)), text);
  for (const auto& [first, second] : edges) builder.addEdge(first, second);
  return builder.finish();
}

Graph exampleGraph() {
  std::vector<std::string> texts;
  for (std::string_view rest = kExampleNodes; !rest.empty();) texts.emplace_back(takeLine(rest));
  Edges edges;
  std::istringstream numbers(kExampleEdges);
  char comma = 0;
  for (std::pair<NodeId, NodeId> edge; numbers >> edge.first >> comma >> edge.second;) edges.push_back(edge);
  return makeGraph(texts, edges);
}

Graph randomGraph(Random& random, NodeId mostNodes, size_t keywords) {
  const auto below = [&](size_t bound) { return static_cast<NodeId>(random.below(bound)); };
  const NodeId count = 1 + below(mostNodes);
  std::vector<std::string> texts(count);
  for (std::string& text : texts) {
    for (NodeId words = below(2 + keywords / 3); words > 0; --words)
      text += fmt::format("k{} ", below(keywords));
  }

  Edges edges = randomEdges(random, count);
  // Numbers decide ties, so they must not follow the shape.
  std::vector<NodeId> numbers(count);
  for (NodeId node = 0; node < count; ++node) numbers[node] = node;
  random.shuffleFront(numbers, count);
  for (auto& edge : edges) edge = {numbers[edge.first], numbers[edge.second]};
  return makeGraph(texts, edges);
}

std::string keywordsOf(const Graph& graph, NodeId node) {
  std::vector<std::string> keywords;
  for (const KeywordId keyword : graph.keywords[node]) keywords.emplace_back(graph.keyword(keyword));
  return joined(keywords, " ");
}

std::vector<std::string> describeNodes(const Graph& graph) {
  std::vector<std::string> lines;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    lines.push_back(
        fmt::format("{} '{}' {} ->", graph.kind(node), graph.label(node), keywordsOf(graph, node)));
    for (const NodeId neighbor : graph.neighbors[node]) lines.back() += fmt::format(" {}", neighbor);
  }
  return lines;
}

}  // namespace limno
