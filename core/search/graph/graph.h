#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/graph/rows.h"

namespace limno {

using NodeId = uint32_t;
using KeywordId = uint32_t;
using KindId = uint16_t;

constexpr NodeId kNoNode = std::numeric_limits<NodeId>::max();

// Searches reach 1 to this many hops.
constexpr int kLargestRadius = 4;

// A Graph is undirected, has no loops or repeated edges, and its nodes hold bags of keywords. GraphBuilder
// makes it. It never changes, so any thread may read it, and copies share their memory.
struct Graph {
  Rows<NodeId> neighbors;     // by node, sorted
  Rows<KeywordId> keywords;   // by node, sorted, one entry an occurrence
  Rows<NodeId> postings;      // by keyword, sorted, one entry an occurrence
  Rows<char> vocabulary;      // by keyword, in byte order, so ids compare as their texts do
  Rows<char> labels;          // by node
  SharedArray<KindId> kinds;  // by node
  std::vector<std::string> kindNames;

  NodeId nodeCount() const { return static_cast<NodeId>(neighbors.size()); }
  uint64_t edgeCount() const { return neighbors.values.size() / 2; }
  KeywordId keywordCount() const { return static_cast<KeywordId>(vocabulary.size()); }

  std::string_view keyword(KeywordId id) const { return textAt(vocabulary, id); }
  std::string_view label(NodeId node) const { return textAt(labels, node); }
  const std::string& kind(NodeId node) const { return kindNames[kinds[node]]; }

  // Returns the first keyword that does not sort before this text, or keywordCount() if there is none.
  KeywordId firstKeywordFrom(std::string_view text) const;
  std::optional<KeywordId> findKeyword(std::string_view text) const;
  // Returns the nodes that hold a keyword, as in `postings`. An unknown keyword has none.
  std::span<const NodeId> holdersOf(std::string_view text) const;
};

// Returns a hash of the edges and keywords. Two graphs share it exactly when they share those, which is when
// every search gives the same answer.
std::string fingerprint(const Graph& graph);

}  // namespace limno
