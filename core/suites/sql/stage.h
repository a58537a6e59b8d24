#pragma once

#include <functional>
#include <vector>

#include "harness/suite.h"
#include "suites/sql/query_folder.h"
#include "tables/staged_table.h"

namespace limno {

// One scale, as all set-ups get it.
struct SqlStage {
  const SuiteContext& context;
  double scale;
  const std::vector<StagedTable>& tables;
  const std::vector<SqlQuery>& queries;
  Recorder& recorder;
  // Told of each table and query before it is worked on.
  std::function<void(const Setup& setup, const std::string& step)> announce;
};

}  // namespace limno
