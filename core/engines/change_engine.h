#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "changes/course.h"
#include "engines/sql_engine.h"

namespace limno {

struct StoredFile {
  std::string path;  // within the table's folder
  uint64_t bytes = 0;
  bool isMetadata = false;
};

// The capability to keep one table with a key, and to change it. Its destructor takes away all that it has
// made. After any exception but an EngineError, nothing but recover() may be asked of it.
class ChangeEngine {
 public:
  ChangeEngine() = default;
  ChangeEngine(const ChangeEngine&) = delete;
  ChangeEngine& operator=(const ChangeEngine&) = delete;
  virtual ~ChangeEngine() = default;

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

  // As for an SqlEngine.
  virtual bool recover(const Job& job) = 0;
  virtual std::optional<uint64_t> peakMemory() const = 0;
  virtual std::string lastWords() = 0;
};

}  // namespace limno
