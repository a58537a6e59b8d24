#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "capabilities/sql_engine.h"
#include "capabilities/table_state.h"
#include "harness/engine.h"

namespace limno {

// Every table has this column too. It grows with each change, so that the last one of a key can be told.
constexpr const char* kVersionColumn = "limno_version";
// Every file of changes has this one: "upsert" or "delete".
constexpr const char* kChangeColumn = "limno_change";

enum class WriteKind : uint8_t { Insert, Update, Delete, Capture, Partial, Compact };

struct TableShape {
  std::vector<Column> columns;  // the version's is the last
  std::vector<std::string> key;
  std::vector<std::string> partial;  // if any, all changes after the insert are to these columns alone
  uint64_t bytes = 0;                // of its rows as CSV
};

struct StoredFile {
  std::string path;  // within the table's folder
  uint64_t bytes = 0;
  bool isMetadata = false;
};

// The capability to keep one table with a key, and to change it.
class ChangeEngine : public Engine {
 public:
  static constexpr std::string_view kCapability = "changes";

  virtual SqlFacts facts() const = 0;
  // An empty table, in place of the one before. Gives its settings for people, with "; " between them.
  virtual std::string create(const TableShape& shape, const Job& job) = 0;
  // Comes before write(), untimed. The changes are Parquet files.
  virtual void takeChanges(const StagedTable& changes, const Job& job) = 0;
  // Up to its commit. Throws Unsupported where the table needs no such write.
  virtual void write(WriteKind kind, const Job& job) = 0;
  // Reads every column of all rows or, with a key, of those that have it.
  virtual TableState read(const std::vector<std::string>& key, const Job& job) = 0;
  virtual uint64_t countKeys(const Job& job) = 0;
  virtual std::vector<StoredFile> files(const Job& job) = 0;
};

}  // namespace limno
