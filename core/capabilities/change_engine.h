#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "capabilities/sql_engine.h"
#include "capabilities/table_state.h"
#include "harness/engine.h"

namespace limno {

// Every table has this extra column. It grows with each change, which identifies a key's latest change.
constexpr const char* kVersionColumn = "limno_version";
// Every file of changes has this column, which holds "upsert" or "delete".
constexpr const char* kChangeColumn = "limno_change";

enum class WriteKind : uint8_t { Insert, Update, Delete, Capture, Partial, Compact };

struct TableShape {
  std::vector<Column> columns;  // kVersionColumn is the last
  std::vector<std::string> key;
  std::vector<std::string> partial;  // if any, all changes after the insert are to these columns alone
  uint64_t bytes = 0;                // of its rows as CSV
};

struct StoredFile {
  std::string path;  // within the table's folder
  uint64_t bytes = 0;
  bool isMetadata = false;
};

// An engine with this capability keeps one table with a key, and applies changes to it.
class ChangeEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "changes";

  virtual SqlFacts facts() const = 0;
  // Replaces the previous table with an empty one. Returns its settings for display, separated by "; ".
  virtual std::string create(const TableShape& shape, const Job& job) = 0;
  // Receives the changes for the next write(), as Parquet files. This call is not timed.
  virtual void takeChanges(const StagedTable& changes, const Job& job) = 0;
  // Returns once the write is committed. Throws Unsupported if the table needs no such write.
  virtual void write(WriteKind kind, const Job& job) = 0;
  // Reads every column of the rows that have this key, or of all rows if the key is empty.
  virtual TableState read(const std::vector<std::string>& key, const Job& job) = 0;
  virtual uint64_t countKeys(const Job& job) = 0;
  virtual std::vector<StoredFile> files(const Job& job) = 0;
};

}  // namespace limno
