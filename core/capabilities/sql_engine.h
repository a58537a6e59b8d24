#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "capabilities/native_answer.h"
#include "harness/engine.h"
#include "harness/plan/setup.h"
#include "harness/samples/profile.h"
#include "tables/staged_table.h"

namespace limno {

struct SqlFacts {
  std::string version;
  std::string storage;       // as in EngineFacts
  SetupOptions place;        // how another engine finds the tables; empty if none can
  bool keepsTables = false;  // in its folder, where the next engine can reopen() them
  std::string tablesPath;    // the file or folder that holds the tables; empty if Limno can't see it
  bool givesProfiles = false;
  std::string textType;  // that it loads texts as, where this depends on the server
};

// A session is one concurrent client's way to an engine, and runs a query as SqlEngine::execute() does. Each
// has a thread of its own.
using SqlSession = std::function<NativeAnswer(const std::string& sql, const Job& job)>;

// An engine with this capability loads tables and answers SQL. It starts with no tables, or with the user's
// own, which it only reads.
class SqlEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "SQL";

  virtual SqlFacts facts() const = 0;
  // Brings the table's files to where the engine can read them. It is called before load(), and is not timed.
  virtual void fetch(StagedTable& /*table*/, const Job& /*job*/) {}
  // Loads the table in the set-up's layout, and builds its keys and statistics. The `load` step times this
  // call.
  virtual void load(const StagedTable& table, const Job& job) = 0;
  // Runs one statement of the set-up's `prepare`, which may write.
  virtual void prepare(const std::string& statement, const Job& job);
  // Leaves the tables in the folder, fit to be reopened. Nothing else is asked of the engine afterwards.
  virtual void keepTables(const Job& /*job*/) {}
  // Takes over a table that an earlier engine has loaded in the same folder.
  virtual void reopen(const StagedTable& /*table*/, const Job& /*job*/) {}
  virtual std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) = 0;
  // Returns the size of all tables, with whatever prepare() has made.
  virtual std::optional<uint64_t> bytesHeld(const Job& /*job*/) { return std::nullopt; }
  // Runs the query until its last row has arrived, and times that. The engine must not reuse an earlier
  // answer.
  virtual NativeAnswer execute(const std::string& sql, const Job& job) = 0;
  // The clients are numbered from 1. A session must not outlive the engine.
  virtual SqlSession openSession(int client, const Job& job);
  // Returns a further session that may write, as prepare() does.
  virtual SqlSession openWriter(const Job& job);
  // Returns a count of the CPU time that the engine has spent, or nothing if Limno can't see that.
  virtual std::optional<double> cpuSeconds() { return std::nullopt; }
  // Returns the operators and the raw text of the query's profile or, unless `runs` is set, of its plan.
  virtual Profile profile(const std::string& sql, bool runs, const Job& job);
  // Carries out a statement such as SET, which holds until reset(). Throws EngineError if the engine refuses
  // it.
  virtual void set(const std::string& statement, const Job& job);
  // Takes back all that set() has done.
  virtual void reset(const Job& /*job*/) {}
  virtual ResultSet query(const std::string& sql, const Job& job) { return execute(sql, job).allRows(job); }
};

struct Bucketing {
  ColumnNames key;  // The first column is hashed.
  int buckets = 0;
};

// Returns the buckets of a table in a format that has them by default. Those are none for a table that is
// small or has another layout, unless the plan names a number.
Bucketing bucketingOf(const Setup& setup, const StagedTable& table);

// Returns the table itself, or the CSV copy of a Parquet table. Throws Unsupported if there is none.
StagedTable asCsv(const StagedTable& table);
// Returns the result's only value, or nothing unless the result is a single whole number.
std::optional<uint64_t> countIn(const ResultSet& result);

}  // namespace limno
