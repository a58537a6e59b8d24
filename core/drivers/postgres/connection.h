#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/job.h"
#include "capabilities/answer_rows.h"
#include "capabilities/native_answer.h"
#include "drivers/postgres/connection_string.h"

struct pg_conn;
struct pg_result;

namespace limno {

// This class is one session with a PostgreSQL server, and is not thread-safe. The job's checkpoints apply to
// every wait. It throws EngineError if the server refuses a request, and runtime_error on a lost connection.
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
  NativeAnswer select(const std::string& sql, const Job& job);
  // Does the same, but has the server stop a query that is cut short, which it would otherwise go on with.
  NativeAnswer selectOrStop(const std::string& sql, const Job& job);
  // Asks the server to stop the statement under way, if there is one.
  void askToStop() const;
  // Stops the statement under way, if there is one, and waits until it has ended.
  void stopStatement(const Job& job);
  // The file must be CSV with a header.
  void copyInto(std::string_view table, const std::string& path, const Job& job);
  std::string serverVersion() const;
  int serverProcess() const;
  // Returns the options as libpq has completed them from its environment variables and files.
  ConnectionOptions resolvedOptions() const;

  static bool isAccepting(const ConnectionOptions& options);

 private:
  // Waits up to 20 ms for the socket to become ready.
  bool isReadyFor(short events, const Job& job) const;
  void awaitWholeResult(const Job& job);
  void expectSent(int outcome) const;
  // Reads until the statement ends, or until the server waits for the data of a COPY.
  std::unique_ptr<pg_result, void (*)(pg_result*)> readResults(
      const Job& job, const std::function<void(const pg_result*)>& takeRow = {});
  void readRows(const Job& job, const RowReader& read);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
};

// Returns the texts as the value of a parameter of the type text[].
std::string arrayParameter(const std::vector<std::string>& texts);

}  // namespace limno
