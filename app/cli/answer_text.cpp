#include "cli/answer_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.h"
#include "base/units.h"
#include "report/datasets/answer_tables.h"
#include "search/ease/answer_view.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kLabelBytes = 90;
constexpr size_t kMostNodesShown = 15;

bool hasLaterSibling(const AnswerView& view, size_t place) {
  return std::ranges::any_of(std::span(view.nodes).subspan(place + 1), [&](const AnswerView::Node& node) {
    return node.parent == view.nodes[place].parent;
  });
}

std::string branches(const AnswerView& view, size_t place) {
  std::string drawing;
  for (size_t step = place; step != 0; step = view.nodes[step].parent.value_or(0)) {
    const bool goesOn = hasLaterSibling(view, step);
    if (step == place) {
      drawing = goesOn ? "├─ " : "└─ ";
    } else {
      drawing.insert(0, goesOn ? "│  " : "   ");
    }
  }
  return drawing;
}

std::string treeText(size_t rank, const AnswerView& view) {
  std::string text = fmt::format("{}. score {:.6f}, around {} \"{}\"\n", rank, view.score, view.centerKind,
                                 shortened(view.centerLabel, kLabelBytes));
  for (size_t place = 0; place < view.nodes.size(); ++place) {
    const AnswerView::Node& node = view.nodes[place];
    text += fmt::format("   {}{} #{}: {}", branches(view, place), node.kind, node.id,
                        shortened(node.label, kLabelBytes));
    if (!node.matched.empty()) text += fmt::format("  [{}]", joined(node.matched, " "));
    std::string links;
    for (const size_t other : node.otherLinks) links += fmt::format(" #{}", view.nodes[other].id);
    if (!links.empty()) text += fmt::format("  (also linked to{})", links);
    text += '\n';
  }
  if (view.foldedNodes > 0) {
    text += fmt::format("   … {} more, {} of them with a keyword (--json lists all)\n",
                        formatCount(view.foldedNodes), formatCount(view.foldedMatches));
  }
  return text + '\n';
}

Json entryJson(const Graph& graph, const RankedAnswer& entry) {
  return {{"center", entry.center},
          {"score", entry.score},
          {"label", graph.label(entry.center)},
          {"nodes", entry.nodes}};
}

Json entryJson(const Graph& graph, NodeId node) {
  return {{"node", node}, {"label", graph.label(node)}};
}

Json entryJson(const Graph& /*graph*/, const KeywordCount& entry) {
  return {{"keyword", entry.keyword}, {"count", entry.count}};
}

Json entryJson(const Graph& graph, const SimilarNode& entry) {
  return {{"node", entry.node}, {"score", entry.score}, {"label", graph.label(entry.node)}};
}

template <class Entry>
Json fieldsOf(const Graph& graph, const std::vector<Entry>& entries) {
  Json list = Json::array();
  for (const Entry& entry : entries) list.push_back(entryJson(graph, entry));
  return {{"answers", std::move(list)}};
}

Json fieldsOf(const Graph& graph, const NodeSet& nodes) {
  Json fields{{"count", nodes.count}, {"sum", nodes.sum}};
  fields.update(fieldsOf(graph, nodes.lowest));
  return fields;
}

}  // namespace

std::string answerText(const Graph& graph, const TaskRequest& request, int radius, const Answer& answer) {
  std::string heading = answerSentence(request, radius, answer) + '\n';
  if (entriesOf(answer) == 0) return heading;
  if (request.task != Task::Rank) return heading + '\n' + tableText(answerTable(graph, answer));
  std::string text;
  size_t rank = 0;
  for (const RankedAnswer& ranked : std::get<RankedAnswers>(answer))
    text += treeText(++rank, viewAnswer(graph, ranked, request.query.keywords, kMostNodesShown));
  return text;
}

Json answerJson(const Graph& graph, const Answer& answer) {
  return std::visit([&](const auto& entries) { return fieldsOf(graph, entries); }, answer);
}

}  // namespace limno
