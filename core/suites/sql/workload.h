#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/suite.h"
#include "suites/sql/keys.h"
#include "suites/sql/query_folder.h"
#include "tables/staged_table.h"
#include "tables/table_source.h"

namespace limno {

// A plan's tables and queries: the user's own, or those derived from TPC-DS. All throws InputError.
class SqlWorkload {
 public:
  SqlWorkload(const SuiteContext& context, const std::vector<Setup>& setups);

  const std::vector<SqlQuery>& queries() const { return queries_; }
  // None where every set-up has its own. The files of any earlier call are gone.
  std::vector<StagedTable> stage(double scale);
  void describe(RunRecord& record) const;
  // Those since the last call.
  std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

 private:
  bool isTpcds() const { return plan_.config<SqlConfig>().workload == kTpcds; }
  void readQueries(const std::vector<Setup>& setups);

  const SuiteContext& context_;
  const Plan& plan_;
  std::string kitFolder_;
  bool loads_;
  std::vector<TableSource> tables_;
  std::vector<SqlQuery> queries_;
  std::vector<std::string> warnings_;
};

}  // namespace limno
