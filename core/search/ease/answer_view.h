#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/ease/rank.h"

namespace limno {

// An AnswerView lays an answer out for people, as a tree from its center that is folded if it is large.
struct AnswerView {
  struct Node {
    NodeId id;
    std::string kind;
    std::string label;
    std::vector<std::string> matched;  // the query's keywords that it holds
    std::optional<size_t> parent;      // indexes into `nodes`
    std::vector<size_t> otherLinks;    // to earlier nodes other than the parent
    size_t depth = 0;
  };

  double score = 0;
  std::string centerKind;
  std::string centerLabel;
  std::vector<Node> nodes;  // depth first: each is followed by its subtree
  size_t foldedNodes = 0;
  size_t foldedMatches = 0;  // how many of those hold a keyword
};

// The view shows at most `mostNodes` nodes, unless it takes more to reach one holder of each keyword.
AnswerView viewAnswer(const Graph& graph, const RankedAnswer& answer,
                      const std::vector<std::string>& keywords, size_t mostNodes);

}  // namespace limno
