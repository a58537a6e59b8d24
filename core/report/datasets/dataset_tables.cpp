#include "report/datasets/dataset_tables.h"

#include <bit>

#include "base/paths.h"
#include "base/units.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string spread(const Histogram& histogram) {
  return phrase("least {}, median {}, mean {}, most {}", formatCount(histogram.smallest()),
                formatCount(histogram.lowerMedian()), formatNumber(histogram.mean()),
                formatCount(histogram.largest()));
}

}  // namespace

Table datasetFiguresTable(const DatasetInfo& info, const GraphStatistics& statistics) {
  std::vector<std::string> kinds;
  kinds.reserve(statistics.kinds.size());
  for (const auto& [name, nodes] : statistics.kinds)
    kinds.push_back(fmt::format("{} {}", name, formatCount(nodes)));
  Table table{
      {{}, {"", true}, {}},
      {{phrase("Records"), formatCount(info.records),
        fmt::format("{} ({})", recordsTitle(info.format), info.format)},
       {phrase("Nodes"), formatCount(info.nodes), shortened(joined(kinds, ", "), 200)},
       {phrase("Edges"), formatCount(info.edges), phrase("degree: {}", spread(statistics.degrees))},
       {phrase("Keywords"), formatCount(info.keywords),
        phrase("occurrences: {}", spread(statistics.keywordOccurrences))},
       {phrase("Components"), formatCount(statistics.componentSizes.total()),
        phrase("nodes: {}", spread(statistics.componentSizes))},
       {phrase("Regions at radius {}", statistics.radius), formatCount(statistics.regionSizes.total()),
        phrase("nodes: {}", spread(statistics.regionSizes))},
       {phrase("Size on disk"), formatBytes(static_cast<double>(info.bytes)), ""}}};
  for (const auto& [from, to, references] : info.links)
    table.rows.push_back({phrase("Links"), formatCount(references), fmt::format("{} → {}", from, to)});
  return table;
}

Table degreesTable(const GraphStatistics& statistics) {
  std::map<uint64_t, uint64_t> bands;
  for (const auto& [degree, nodes] : statistics.degrees.counts) bands[std::bit_floor(degree)] += nodes;
  Table table{{{phrase("Degree"), true}, {phrase("Nodes"), true}}};
  for (const auto& [least, nodes] : bands) {
    table.rows.push_back(
        {formatCount(least) + (least > 1 ? "–" + formatCount(2 * least - 1) : ""), formatCount(nodes)});
  }
  return table;
}

Table warningsTable(const DatasetInfo& info) {
  Table table{{{phrase("Count"), true}, {phrase("Cause")}, {phrase("First at")}}};
  for (const auto& [cause, count, first] : info.warnings) {
    table.rows.push_back({formatCount(count), cause, Place{fileName(first.file), first.line}.text()});
    table.raiseAlarm(1);
  }
  for (const std::string& note : info.notes) table.rows.push_back({"", note});
  return table;
}

Table nodesTable(const Graph& graph) {
  constexpr NodeId kMostNodes = 200;
  constexpr size_t kMostKeywords = 40;
  Table table{{{phrase("Node"), true}, {phrase("Kind")}, {phrase("Label")}, {phrase("Keywords")}}};
  for (NodeId node = 0; node < std::min(kMostNodes, graph.nodeCount()); ++node) {
    std::vector<std::string> keywords;
    forEachDistinct(graph.keywords[node], [&](KeywordId id, uint32_t) {
      if (keywords.size() < kMostKeywords) keywords.push_back(shortened(graph.keyword(id), 100));
    });
    table.rows.push_back(
        {std::to_string(node), graph.kind(node), shortened(graph.label(node), 200), joined(keywords, " ")});
  }
  return table;
}

Table linksTable(const std::vector<TableLink>& links, bool withCounts) {
  Table table{{{phrase("Column")}, {phrase("Refers to")}}};
  if (withCounts) table.columns.push_back({phrase("Links"), true});
  for (const auto& [from, to, references] : links) {
    table.rows.push_back({from, to});
    if (withCounts) table.rows.back().push_back(formatCount(references));
  }
  return table;
}

Table hubsTable(const GraphStatistics& statistics) {
  Table table{{{phrase("Degree"), true}, {phrase("Node"), true}, {phrase("Kind")}, {phrase("Label")}}};
  for (const auto& hub : statistics.hubs)
    table.rows.push_back(
        {formatCount(hub.degree), std::to_string(hub.node), hub.kind, shortened(hub.label, 100)});
  return table;
}

Table topKeywordsTable(const GraphStatistics& statistics) {
  Table table{
      {{phrase("Rank"), true}, {phrase("Occurrences"), true}, {phrase("Nodes"), true}, {phrase("Keyword")}}};
  for (const auto& keyword : statistics.topKeywords) {
    table.rows.push_back({formatCount(table.rows.size() + 1), formatCount(keyword.occurrences),
                          formatCount(keyword.nodes), shortened(keyword.text, 100)});
  }
  return table;
}

}  // namespace limno
