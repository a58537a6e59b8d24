#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "capabilities/sql_engine.h"
#include "capabilities/table_state.h"
#include "harness/engine.h"
#include "tables/column_facts.h"

namespace limno {

// Every table has this extra column. It grows with each change, which identifies a key's latest change.
constexpr const char* kVersionColumn = "limno_version";
// Every file of changes has this column, which holds "upsert" or "delete".
constexpr const char* kChangeColumn = "limno_change";
// A change of schema adds the first of these as a bigint, and gives a column the second as its name.
constexpr const char* kAddedColumn = "limno_added";
constexpr const char* kRenamedColumn = "limno_renamed";
// The user's queries have this in place of the table's name.
constexpr const char* kTableMark = "{table}";

enum class WriteKind : uint8_t {
  Insert,
  Update,
  Delete,
  Capture,
  Partial,
  Contend,  // an update that must not undo a later one, which another writer may have committed
  Compact,
  Cluster,
  Expire,
  RemoveOrphans,
  AddColumn,
  RenameColumn,
  BuildIndex,
  BuildView
};

constexpr bool takesBatch(WriteKind kind) {
  return kind <= WriteKind::Contend;
}

struct TableShape {
  std::vector<Column> columns;  // kVersionColumn is the last
  std::vector<std::string> key;
  std::vector<std::string> partial;  // if any, all changes after the insert are to these columns alone
  uint64_t bytes = 0;                // of its rows as CSV
  std::vector<ColumnFacts> facts;    // by column; they hold for all rows that will ever come
  std::string renamed;               // the column that WriteKind::RenameColumn is for
  bool hasSeveralWriters = false;

  // Bytes count as such too.
  bool hasNestedValues() const {
    return !std::ranges::all_of(columns, &std::string::empty, &Column::nativeType);
  }
};

// Returns the columns of a rollup, which has a row for each value of one column.
inline std::vector<Column> rollupColumns(const Column& grouped) {
  return {
      grouped, {"limno_rows", {ColumnType::Kind::Bigint}}, {"limno_versions", {ColumnType::Kind::Bigint}}};
}

// A TableRead asks for the state of some rows, and so reads all their columns.
struct TableRead {
  Checksum checksum = Checksum::Quick;
  // Only the rows count that have these plain values in these columns.
  std::vector<std::string> columns;
  std::vector<std::string> values;
  bool fetchesRows = false;  // as an application would, where they are few. It takes the quick checksum.
  std::string version;       // as version() gave it; empty for the present
  std::string
      groupedBy;  // if set, the rows are those of the rollup, from the materialized view if there is one
};

struct ReadResult {
  double seconds = 0;
  TableState state;
  std::optional<double> planningSeconds;  // a part of `seconds`
};

struct StoredFile {
  std::string path;  // within the table's folder
  uint64_t bytes = 0;
  bool isMetadata = false;
};

struct StoredFiles {
  std::vector<StoredFile> files;  // none if Limno can't see them
  bool changeInPlace = false;     // as a database's do, so that they don't show what a write has written
};

// These are the files that the table's present version is made of, without metadata.
struct LiveFiles {
  uint64_t dataFiles = 0;
  uint64_t deleteFiles = 0;
  uint64_t bytes = 0;
};

// An engine with this capability keeps one table with a key, and applies changes to it. Session 0 is always
// open. Each session may have a thread of its own, and files() and killWriter() may be called beside them.
class ChangeEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "changes";

  virtual SqlFacts facts() const = 0;
  // Replaces the previous table with an empty one. Returns its settings for display, separated by "; ".
  virtual std::string create(const TableShape& shape, const Job& job) = 0;
  // Opens the sessions from 1 to `count` for the present table.
  virtual void openSessions(int count, const Job& job) = 0;

  // Receives the batches for the next writes, as Parquet files with CSV copies. This call is not timed.
  virtual void takeChanges(const std::vector<StagedTable>& batches, const Job& job) = 0;
  // Returns once the write is committed. Throws Unsupported if the system has no such write.
  virtual void write(WriteKind kind, size_t batch, int session, const Job& job) = 0;

  virtual ReadResult read(const TableRead& read, int session, const Job& job) = 0;
  // Returns how long it takes to plan a scan without running it, for an engine whose reads don't tell.
  virtual std::optional<double> timePlanning(const Job& job) = 0;
  // Runs a query that has kTableMark for the table.
  virtual NativeAnswer ask(const std::string& query, const Job& job) = 0;
  virtual uint64_t countKeys(const Job& job) = 0;
  // Returns the name of the table's present version. Throws Unsupported if it could not be read later.
  virtual std::string version(const Job& job) = 0;

  virtual StoredFiles files(const Job& job) = 0;
  virtual std::optional<LiveFiles> liveFiles(const Job& job) = 0;

  // Kills the process that writes, if that is Limno's own. On a server, only canceling its job ends a write.
  virtual void killWriter() = 0;
  // Gets the engine going again after that, with the same table.
  virtual void restartWriter(const Job& job) = 0;
};

}  // namespace limno
