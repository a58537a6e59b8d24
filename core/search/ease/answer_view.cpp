#include "search/ease/answer_view.h"

#include <algorithm>
#include <iterator>

namespace limno {
namespace {

constexpr size_t kNone = std::numeric_limits<size_t>::max();

// A "place" in this class is an index into the answer's sorted nodes.
class ViewMaker {
 public:
  ViewMaker(const Graph& graph, const RankedAnswer& answer, const std::vector<std::string>& keywords)
      : graph_(graph),
        nodes_(answer.nodes),
        keywords_(keywords),
        parents_(nodes_.size(), kNone),
        shown_(nodes_.size()),
        matches_(nodes_.size()) {
    for (const std::string& keyword : keywords) {
      for (const NodeId holder : graph.holdersOf(keyword)) {
        if (const size_t place = placeOf(holder); place != kNone) matches_[place] = true;
      }
    }
    growTree(placeOf(answer.center) != kNone ? placeOf(answer.center) : bestLinked());
  }

  void choose(size_t mostNodes) {
    for (const std::string& keyword : keywords_) {
      const auto nearest =
          std::ranges::find_if(nearestFirst_, [&](size_t place) { return holds(place, keyword); });
      if (nearest != nearestFirst_.end()) showWithPath(*nearest, kNone);
    }
    for (const bool wanted : {true, false}) {
      for (const size_t place : nearestFirst_) {
        if (matches_[place] == wanted) showWithPath(place, mostNodes);
      }
    }
  }

  void writeInto(AnswerView& view) const {
    std::vector<size_t> places;
    std::vector<std::pair<size_t, std::optional<size_t>>> pending{{nearestFirst_.front(), std::nullopt}};
    while (!pending.empty()) {
      const auto [place, parent] = pending.back();
      pending.pop_back();
      view.nodes.push_back(describe(place, parent, places, parent ? view.nodes[*parent].depth + 1 : 0));
      // The last to be added comes first, and those are the children that hold a keyword.
      for (const bool matches : {false, true}) {
        for (size_t child = nodes_.size(); child-- > 0;) {
          if (shown_[child] && parents_[child] == place && child != place && matches_[child] == matches)
            pending.emplace_back(child, places.size());
        }
      }
      places.push_back(place);
    }
    view.foldedNodes = nodes_.size() - view.nodes.size();
    for (size_t place = 0; place < nodes_.size(); ++place)
      view.foldedMatches += matches_[place] && !shown_[place] ? 1 : 0;
  }

 private:
  size_t placeOf(NodeId node) const {
    const auto found = std::ranges::lower_bound(nodes_, node);
    return found != nodes_.end() && *found == node ? static_cast<size_t>(found - nodes_.begin()) : kNone;
  }

  bool holds(size_t place, const std::string& keyword) const {
    return matches_[place] && std::ranges::binary_search(graph_.holdersOf(keyword), nodes_[place]);
  }

  size_t bestLinked() const {
    std::vector<ptrdiff_t> links;
    links.reserve(nodes_.size());
    for (const NodeId node : nodes_) {
      links.push_back(std::ranges::count_if(graph_.neighbors[node],
                                            [&](NodeId other) { return placeOf(other) != kNone; }));
    }
    return static_cast<size_t>(std::ranges::max_element(links) - links.begin());
  }

  void growTree(size_t root) {
    parents_[root] = root;
    shown_[root] = true;
    nearestFirst_ = {root};
    for (size_t next = 0; next < nearestFirst_.size(); ++next) {
      for (const NodeId neighbor : graph_.neighbors[nodes_[nearestFirst_[next]]]) {
        const size_t place = placeOf(neighbor);
        if (place == kNone || parents_[place] != kNone) continue;
        parents_[place] = nearestFirst_[next];
        nearestFirst_.push_back(place);
      }
    }
  }

  void showWithPath(size_t place, size_t mostNodes) {
    size_t needed = 0;
    for (size_t step = place; !shown_[step]; step = parents_[step]) ++needed;
    if (shownCount_ + needed > mostNodes) return;
    shownCount_ += needed;
    for (; !shown_[place]; place = parents_[place]) shown_[place] = true;
  }

  AnswerView::Node describe(size_t place, std::optional<size_t> parent, const std::vector<size_t>& earlier,
                            size_t depth) const {
    const NodeId id = nodes_[place];
    AnswerView::Node node{.id = id,
                          .kind = graph_.kind(id),
                          .label = std::string(graph_.label(id)),
                          .parent = parent,
                          .depth = depth};
    std::ranges::copy_if(keywords_, std::back_inserter(node.matched),
                         [&](const std::string& word) { return holds(place, word); });
    for (size_t other = 0; other < earlier.size(); ++other) {
      if (other != parent && std::ranges::binary_search(graph_.neighbors[id], nodes_[earlier[other]]))
        node.otherLinks.push_back(other);
    }
    return node;
  }

  const Graph& graph_;
  const std::vector<NodeId>& nodes_;
  const std::vector<std::string>& keywords_;
  std::vector<size_t> parents_;  // the root is its own parent
  std::vector<bool> shown_;
  std::vector<bool> matches_;
  std::vector<size_t> nearestFirst_;
  size_t shownCount_ = 1;
};

}  // namespace

AnswerView viewAnswer(const Graph& graph, const RankedAnswer& answer,
                      const std::vector<std::string>& keywords, size_t mostNodes) {
  AnswerView view{answer.score, graph.kind(answer.center), std::string(graph.label(answer.center))};
  ViewMaker maker(graph, answer, keywords);
  maker.choose(mostNodes);
  maker.writeInto(view);
  return view;
}

}  // namespace limno
