#include "report/datasets/answer_tables.h"

#include "base/phrase.h"
#include "base/units.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string whyEmpty(const TaskRequest& request, int radius) {
  if (request.task == Task::Aggregate)
    return phrase("No answers: no node holds every keyword and another one.");
  if (request.query.keywords.size() == 1 || request.task == Task::Similar) return phrase("No answers.");
  if (request.task == Task::Match) return phrase("No answers: no node holds every keyword.");
  if (request.task == Task::Connect)
    return phrase("No answers: no node has every keyword within radius {}.", radius);
  return request.query.all ? phrase("No answers: no region of radius {} holds all of the keywords.", radius)
                           : phrase("No answers: no region of radius {} holds two of the keywords.", radius);
}

std::vector<std::string> nodeCells(const Graph& graph, NodeId node) {
  return {std::to_string(node), graph.kind(node), shortened(graph.label(node), 90)};
}

}  // namespace

std::string answerSentence(const TaskRequest& request, int radius, const Answer& answer) {
  if (entriesOf(answer) == 0) return whyEmpty(request, radius);
  if (request.task == Task::Rank) return phrase("The best regions:");
  if (request.task == Task::Aggregate)
    return phrase("The other keywords of the nodes that hold every keyword:");
  if (request.task == Task::Similar) return phrase("The nodes whose keywords are most like the query:");
  const auto& nodes = std::get<NodeSet>(answer);
  return request.task == Task::Match
             ? phrase("Nodes that hold every keyword: {}, whose numbers add up to {}. The first:",
                      formatCount(nodes.count), formatCount(nodes.sum))
             : phrase("Nodes with every keyword within radius {}: {}, whose numbers add up to {}. The first:",
                      radius, formatCount(nodes.count), formatCount(nodes.sum));
}

Table answerTable(const Graph& graph, const Answer& answer) {
  if (const auto* counts = std::get_if<KeywordCounts>(&answer)) {
    Table table{{{phrase("Nodes"), true}, {phrase("Keyword")}}};
    for (const auto& [keyword, count] : *counts) table.rows.push_back({formatCount(count), keyword});
    return table;
  }
  Table table{{{phrase("Node"), true}, {phrase("Kind")}, {phrase("Label")}}};
  if (const auto* nodes = std::get_if<NodeSet>(&answer)) {
    for (const NodeId node : nodes->lowest) table.rows.push_back(nodeCells(graph, node));
    return table;
  }
  table.columns.insert(table.columns.begin(), {phrase("Similarity"), true});
  for (const auto& [node, score] : std::get<SimilarNodes>(answer)) {
    std::vector<std::string>& cells = table.rows.emplace_back(nodeCells(graph, node));
    cells.insert(cells.begin(), formatFixed(score, 3));
  }
  return table;
}

}  // namespace limno
