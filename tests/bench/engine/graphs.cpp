#include "graphs.h"

#include <algorithm>
#include <set>

#include "base/paths.h"
#include "capabilities/workload_kit.h"
#include "search/generate/word_lists.h"
#include "search/generate/words.h"
#include "search/graph/graph_builder.h"
#include "search/ingest/import.h"

namespace limno {
namespace {

GraphBuilder copyOf(const Graph& graph) {
  GraphBuilder builder;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    builder.addNode(builder.kind(graph.kind(node)), graph.label(node));
    for (const KeywordId keyword : graph.keywords[node]) builder.addKeywords(node, graph.keyword(keyword));
    for (const NodeId neighbor : graph.neighbors[node]) {
      if (neighbor < node) builder.addEdge(neighbor, node);
    }
  }
  return builder;
}

std::vector<NodeId> authorsOfSeveralPapers(const Graph& graph) {
  std::vector<NodeId> authors;
  for (NodeId node = 0; node < graph.nodeCount(); ++node) {
    if (graph.kind(node) == "author" && graph.neighbors[node].size() > 1) authors.push_back(node);
  }
  return authors;
}

NodeId addTitledNode(GraphBuilder& builder, Random& random) {
  static const Vocabulary kVocabulary(kComputingWords);
  const NodeId node = builder.addNode(builder.kind("paper"), "");
  for (uint64_t words = 4 + random.below(12); words > 0; --words)
    builder.addKeywords(node, kVocabulary.draw(random));
  return node;
}

}  // namespace

Graph withStrayTriangle(const Graph& papers) {
  Random random(1, "triangle");
  const std::span<const NodeId> own = papers.neighbors[drawItem(random, authorsOfSeveralPapers(papers))];
  GraphBuilder builder = copyOf(papers);
  builder.addEdge(own.front(), own.back());
  return builder.finish();
}

Graph withCitations(const Graph& papers, size_t citations) {
  const std::span<const NodeId> own = papers.neighbors[std::ranges::max(
      authorsOfSeveralPapers(papers), {}, [&](NodeId author) { return papers.neighbors[author].size(); })];
  Random random(1, "citations");
  GraphBuilder builder = copyOf(papers);
  for (std::set<std::pair<NodeId, NodeId>> made; made.size() < citations;) {
    const NodeId citing = drawItem(random, own);
    const NodeId cited = drawItem(random, own);
    if (cited < citing && made.emplace(citing, cited).second) builder.addEdge(citing, cited);
  }
  return builder.finish();
}

Graph socialGraph(NodeId nodes) {
  constexpr size_t kEdgesANode = 5;
  Random random(1, "social");
  GraphBuilder builder;
  std::vector<std::vector<NodeId>> neighbors(nodes);
  std::vector<NodeId> ends;  // of all edges, so that a node stands there once for each of its own
  for (NodeId node = 0; node < nodes; ++node) {
    addTitledNode(builder, random);
    std::vector<NodeId>& own = neighbors[node];
    while (own.size() < std::min<size_t>(kEdgesANode, node)) {
      const bool closesTriangle = !own.empty() && !neighbors[own.back()].empty() && drawChance(random, 0.5);
      const NodeId other = ends.empty() ? 0 : drawItem(random, closesTriangle ? neighbors[own.back()] : ends);
      if (std::ranges::count(own, other) == 0) own.push_back(other);
    }
    for (const NodeId other : own) {
      builder.addEdge(node, other);
      neighbors[other].push_back(node);
      ends.insert(ends.end(), {node, other});
    }
  }
  return builder.finish();
}

Graph papersOfReturningAuthors(size_t papers) {
  constexpr double kNewcomerShare = 0.3;
  constexpr double kOldCoauthorShare = 0.6;
  const Weighted teamSizes({0, 18.4, 29.5, 25.0, 14.3, 6.5, 2.9, 1.2, 0.6});
  Random random(1, "returning authors");
  GraphBuilder builder;
  std::vector<std::vector<NodeId>> teams;
  std::vector<std::pair<NodeId, size_t>> authorships;  // each has an author and one of their papers
  while (teams.size() < papers) {
    const NodeId paper = addTitledNode(builder, random);
    std::vector<NodeId> team;
    std::optional<size_t> oldPaper;
    for (size_t places = teamSizes.draw(random); places > 0; --places) {
      if (authorships.empty() || drawChance(random, kNewcomerShare)) {
        team.push_back(builder.addNode(builder.kind("author"), ""));
        builder.addKeywords(team.back(), madeUpWord(WordUse::Person, team.back()));
      } else if (oldPaper && drawChance(random, kOldCoauthorShare)) {
        team.push_back(drawItem(random, teams[*oldPaper]));
      } else {
        std::tie(team.emplace_back(), oldPaper) = drawItem(random, authorships);
      }
    }
    for (const NodeId author : std::set(team.begin(), team.end())) {
      builder.addEdge(paper, author);
      authorships.emplace_back(author, teams.size());
    }
    teams.push_back(std::move(team));
  }
  return builder.finish();
}

Graph tpchGraph(double scale, const std::string& folder) {
  makeFolders(folder);
  const std::string tables = joinPath(folder, "tables");
  workloadKit()->generate("tpch", scale, folder, {});
  workloadKit()->describe("tpch", tables, {});
  ImportOptions options{.format = "table"};
  for (const std::string& name : namesInFolder(tables)) {
    if (name.ends_with(".dat")) options.paths.push_back(joinPath(tables, name));
  }
  return importData(options).graph;
}

}  // namespace limno
