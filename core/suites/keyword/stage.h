#pragma once

#include <string>

#include "search/queries/query.h"
#include "suites/keyword/graph_source.h"

namespace limno {

// A KeywordStage holds the data and queries of one scale, which are the same for all set-ups.
struct KeywordStage {
  double scale;
  GraphSource source;
  Graph graph;
  int radius;
  QuerySet queries;
  std::string graphFile;     // empty where no engine reads the graph
  std::string tablesFolder;  // empty where no engine reads tables
};

}  // namespace limno
