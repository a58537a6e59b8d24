#pragma once

#include <string>
#include <utility>
#include <vector>

#include "harness/suite.h"
#include "suites/sql/keys.h"
#include "suites/sql/query_folder.h"
#include "tables/staging/staging.h"
#include "tables/table_source.h"

namespace limno {

// SqlWorkload provides the user's own tables and queries, or those of a ready workload. Its calls may throw
// InputError.
class SqlWorkload {
 public:
  SqlWorkload(const SuiteContext& context, const std::vector<Setup>& setups);

  // Returns the queries as stage() has left them.
  const std::vector<SqlQuery>& queries() const { return drawnQueries_; }
  // Returns no tables if every set-up has existing ones. It removes the files of any earlier call, and
  // words the queries for these tables.
  std::vector<StagedTable> stage(double scale);
  // Words the queries for tables that another workload of the same data has staged.
  void wordQueriesFor(const std::vector<StagedTable>& staged);
  void describe(RunRecord& record) const;
  // Returns the warnings that have arisen since the last call.
  std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

 private:
  void readQueries(const std::vector<Setup>& setups, Schema& schema);
  bool readsDatFiles() const {
    return ready_ != nullptr && (plan_.data.sources.empty() || ready_->needsDatFiles);
  }
  std::vector<StagedTable> stageDatFiles(double scale, StagingOptions options);
  void takePublishedAnswers(const std::string& folder);

  const SuiteContext& context_;
  const Plan& plan_;
  const ReadyWorkload* ready_;  // null for the user's own
  std::string kitFolder_;
  bool loads_;
  bool needsCsv_;
  std::vector<TableSource> tables_;
  std::vector<SqlQuery> queries_;
  std::vector<SqlQuery> drawnQueries_;
  std::vector<size_t> unchangedQueries_;  // the workload's own, for which the user has no expected result
  std::vector<std::string> warnings_;
};

}  // namespace limno
