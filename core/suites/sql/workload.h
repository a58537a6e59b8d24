#pragma once

#include <string>
#include <utility>
#include <vector>

#include "sql/query_folder.h"
#include "sql/staged_table.h"
#include "sql/table_source.h"
#include "suites/suite.h"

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
  bool isTpcds() const { return plan_.sql.workload == kTpcds; }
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
