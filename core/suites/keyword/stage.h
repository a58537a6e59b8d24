#pragma once

#include <string>

#include "search/queries/query.h"
#include "suites/keyword/graph_source.h"

namespace limno {

// One scale, as all set-ups get it.
struct Stage {
  double scale;
  GraphSource source;
  Graph graph;
  int radius;
  QuerySet queries;
  std::string tablesFolder;  // empty where no engine reads tables
};

}  // namespace limno
