#pragma once

#include "report/table.h"
#include "search/ease/graph_statistics.h"
#include "workspace/dataset.h"

namespace limno {

Table datasetFiguresTable(const DatasetInfo& info, const GraphStatistics& statistics);
// Nodes by degree, in bands that double.
Table degreesTable(const GraphStatistics& statistics);
// The import's warnings by cause, and then its notes.
Table warningsTable(const DatasetInfo& info);
// The first nodes with their keywords, as a preview.
Table nodesTable(const Graph& graph);
// The counts mean little in a preview, which has only the first rows.
Table linksTable(const std::vector<TableLink>& links, bool withCounts);
Table hubsTable(const GraphStatistics& statistics);
Table topKeywordsTable(const GraphStatistics& statistics);

}  // namespace limno
