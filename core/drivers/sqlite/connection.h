#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/job.h"
#include "harness/plan/setup.h"

struct sqlite3;
struct sqlite3_stmt;

namespace limno {

using SqliteStatement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

// A connection to SQLite as an engine under test. The job's checkpoints apply within statements, and what
// SQLite turns down is an EngineError. Not thread-safe.
class SqliteConnection {
 public:
  // Runs the session's statements, and then applies the set-up's settings.
  SqliteConnection(const std::string& path, int flags, const Setup& setup,
                   const std::vector<std::string>& session, const Job& job);
  SqliteConnection(const SqliteConnection&) = delete;
  SqliteConnection& operator=(const SqliteConnection&) = delete;
  ~SqliteConnection() = default;

  SqliteStatement prepare(const std::string& sql) const;
  // True while there is a row.
  bool step(const SqliteStatement& statement, const Job& job);
  void execute(const std::vector<std::string>& statements, const Job& job);

 private:
  static int shouldStop(void* self);
  void applySetting(const std::string& name, const std::string& value, const Job& job);
  void check(int code) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  const Job* job_ = nullptr;  // of the step under way
};

// That count takes a lock on each allocation. This works only before SQLite's first use, as in the child that
// measures.
void spareSqliteItsMemoryCount();

}  // namespace limno
