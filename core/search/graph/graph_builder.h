#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"
#include "search/graph/graph.h"
#include "search/graph/label_store.h"
#include "search/graph/row_building.h"
#include "text/interner.h"
#include "text/keywords.h"

namespace limno {

// Collects nodes, keywords and edges in any order and makes a Graph of them. Not thread-safe.
class GraphBuilder {
 public:
  KindId kind(std::string_view name);
  NodeId addNode(KindId kind, std::string_view label);
  NodeId nodeCount() const { return static_cast<NodeId>(kinds_.size()); }

  // Loops and repeats are dropped.
  void addEdge(NodeId first, NodeId second);

  void addKeywords(NodeId node, const KeywordList& list, KeywordList::Range range);
  void addKeywords(NodeId node, std::string_view text);
  // For keywords that many nodes get: intern them once, then add their provisional ids.
  std::vector<KeywordId> intern(const KeywordList& list, KeywordList::Range range);
  void addKeywords(NodeId node, std::span<const KeywordId> provisionalIds);

  // Call once. Interned keywords that no node holds are left out.
  Graph finish(const Job& job = {});

 private:
  // `count` consecutive entries of keywords_ belong to `node`.
  struct Run {
    NodeId node;
    uint32_t count;
  };

  void addRun(NodeId node, uint32_t count);
  // Gives each run's keywords their place among those of its node.
  OpenRows takeKeywordsByNode(const Job& job);
  // Gives the final id of each provisional one.
  std::vector<KeywordId> sortVocabulary(Rows<char>& vocabulary, const Job& job) const;
  Rows<KeywordId> takeBags(const std::vector<KeywordId>& finalIds, const Job& job);

  Interner vocabulary_;
  Interner kindNames_;
  Buffer<KindId> kinds_;
  LabelStore labels_;
  Buffer<KeywordId> keywords_;
  Buffer<Run> runs_;
  Buffer<Link> edges_;
  KeywordList scratch_;
};

// The graph of the first `count` nodes and the edges among them.
Graph firstNodes(const Graph& graph, NodeId count, const Job& job = {});

}  // namespace limno
