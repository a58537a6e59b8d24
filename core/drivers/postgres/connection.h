#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/job.h"
#include "capabilities/answer_rows.h"
#include "drivers/postgres/connection_string.h"
#include "tables/answers/result_set.h"

struct pg_conn;
struct pg_result;

namespace limno {

// One session with a PostgreSQL server. The job's checkpoints apply to every wait. What the server turns down
// is an EngineError, and a lost connection a runtime_error. Not thread-safe.
class PostgresConnection {
 public:
  using Parameters = std::vector<std::string>;
  using RowReader = std::function<void(const Row&)>;

  PostgresConnection(const ConnectionOptions& options, const Job& job);

  void execute(const std::string& sql, const Parameters& parameters, const Job& job,
               const RowReader& read = {});
  // The parameters are $1, a text[], and $2, a bigint.
  void prepareQuery(const std::string& name, const std::string& sql, const Job& job);
  void executePrepared(const std::string& name, const Parameters& parameters, const Job& job,
                       const RowReader& read);
  ResultSet select(const std::string& sql, const Job& job);
  // Asks the server to stop the statement under way, if there is one.
  void askToStop() const;
  // Likewise, and waits until it has.
  void stopStatement(const Job& job);
  // From a CSV file with a header.
  void copyInto(std::string_view table, const std::string& path, const Job& job);
  std::string serverVersion() const;
  // As libpq has filled them in from its variables and files.
  ConnectionOptions resolvedOptions() const;

  static bool isAccepting(const ConnectionOptions& options);

 private:
  // Waits a moment.
  bool isReadyFor(short events, const Job& job) const;
  void expectSent(int outcome) const;
  // Up to the statement's end, or to where the server waits for COPY's data.
  std::unique_ptr<pg_result, void (*)(pg_result*)> readResults(
      const Job& job, const std::function<void(const pg_result*)>& takeRow = {});
  void readRows(const Job& job, const RowReader& read);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

// As a parameter of the type text[].
std::string arrayParameter(const std::vector<std::string>& texts);

}  // namespace limno
