#pragma once

#include "report/table.h"
#include "search/ease/index/graph_statistics.h"
#include "workspace/dataset.h"

namespace limno {

Table datasetFiguresTable(const DatasetInfo& info, const GraphStatistics& statistics);
// Returns the number of nodes by degree, in bands that double in width.
Table degreesTable(const GraphStatistics& statistics);
// Returns the import's warnings by cause, followed by its notes.
Table warningsTable(const DatasetInfo& info);
// Returns the first nodes with their keywords, as a preview.
Table nodesTable(const Graph& graph);
// A preview should leave the counts out, because it has read only the first rows.
Table linksTable(const std::vector<TableLink>& links, bool withCounts);
Table hubsTable(const GraphStatistics& statistics);
Table topKeywordsTable(const GraphStatistics& statistics);

}  // namespace limno
