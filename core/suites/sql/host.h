#pragma once

#include "capabilities/sql_engine.h"
#include "harness/hosting/hosted.h"
#include "suites/sql/clients.h"
#include "suites/sql/query_folder.h"

namespace limno {

using TableLoad = Timed<std::optional<uint64_t>>;  // with the table's bytes, if Limno can see them

// These are the means for one execution of a query.
struct QueryCost {
  double seconds = 0;
  int calls = 1;  // how many were averaged
  std::optional<double> cpuSeconds;
};

// A SavedAnswer stands for rows that a host has written to a file, where they stay until its next query.
struct SavedAnswer {
  std::string path;
  std::vector<std::string> columns;
  uint64_t rows = 0;
  uint64_t digest = 0;
  Facts fingerprint;

  ResultSet readRows() const;
};

// These run in the host. saveAnswer() converts the rows that timeQuery() has left with the engine.
TableLoad timeLoad(SqlEngine& engine, StagedTable table, bool measuresSize, const Job& job);
// The bytes are those that the statements have added.
TableLoad timePrepare(SqlEngine& engine, const std::string& script, SqlQuoting quoting, const Job& job);
QueryCost timeQuery(SqlEngine& engine, const std::string& sql, bool mayRepeat, const Job& job);
SavedAnswer saveAnswer(SqlEngine& engine, const std::string& sql, const std::string& path, const Job& job);
void evictTables(SqlEngine& engine, const Job& job);
// Returns the engine's refusal of each statement, or an empty text where it took it.
std::vector<std::string> applySettings(SqlEngine& engine, const std::vector<SessionStatement>& settings,
                                       const Job& job);

class SqlHost
    : public Hosted<&startEngine<SqlEngine>, &timeLoad, &timePrepare, &askConcurrently,
                    &SqlEngine::keepTables, &SqlEngine::reopen, &SqlEngine::query, &timeQuery, &saveAnswer,
                    &evictTables, &applySettings, &SqlEngine::reset, &SqlEngine::profile> {
 public:
  using Hosted::Hosted;

  TableLoad load(const StagedTable& table) {
    return call<&timeLoad>(forLoading(), {table, !setup().has("tables_of")});
  }
  // Runs the set-up's `prepare`, once its tables are loaded.
  TableLoad prepare();
  // Returns whether a new engine could take the tables over. Limno can't know all that `prepare` has made.
  bool keepsTables(const SqlFacts& facts) const { return facts.keepsTables && setup().prepare.empty(); }
  // Times a query. Only the engine's part counts towards the timeout. A quick query runs again if `mayRepeat`
  // is set.
  std::pair<QueryCost, SavedAnswer> measure(const std::string& sql, double timeout, bool mayRepeat);
  ResultSet query(const std::string& sql, double timeout) {
    return call<&SqlEngine::query>(forOneQuery(timeout), {sql});
  }

  // Does the work with the text's settings in force. If the engine refuses one, that is a warning. It is a
  // HostFailure if the text was written for this engine, or if the query could read other tables without it.
  void withSettingsOf(const SqlQuery::Text& text, Recorder& recorder, const std::function<void()>& work);

  // Stops an engine that keeps its tables. The next call starts a new one, which reopens them.
  void suspendOn(const std::vector<StagedTable>& tables);
  // Has the engine take over tables that an earlier one has loaded.
  void reopen(const std::vector<StagedTable>& tables);
  // Starts a new engine on the tables, and drops them from the system's cache. Throws HostFailure if it
  // can't.
  void startCold(const std::vector<StagedTable>& tables);
};

}  // namespace limno
