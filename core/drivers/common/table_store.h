#pragma once

#include "drivers/common/lake_place.h"
#include "drivers/common/worker_channel.h"
#include "harness/driver.h"
#include "harness/install/own_namespace.h"
#include "tables/staged_table.h"

namespace limno {

// This is all that an engine needs to read one table of a lake.
struct LakeTable {
  std::string name;
  std::string location;
  std::string metadata;  // an Iceberg table's current metadata file
};

// A TableStore writes Iceberg and Delta tables without a JVM, and finds those that are there. It works either
// in the set-up's `schema`, which it only reads, or in a namespace of its own that the destructor drops from
// the user's lake.
class TableStore {
 public:
  // `installedAs` names the ready set-up whose installation brings the store.
  static Readiness readiness(const std::string& installedAs);
  static void install(const Job& job);

  TableStore(const Setup& setup, const std::string& folder, const Job& job);
  TableStore(const TableStore&) = delete;
  TableStore& operator=(const TableStore&) = delete;
  ~TableStore();

  const LakePlace& place() const { return place_; }
  const std::string& schema() const { return schema_; }
  // Returns a text such as "pyiceberg 0.12.0".
  const std::string& writer() const { return writer_; }

  LakeTable write(const StagedTable& table, const Job& job);
  std::vector<LakeTable> tables(const Job& job);
  // Finds a table that a set-up has loaded. Throws EngineError if it is not there.
  LakeTable tableNamed(const std::string& name, const Job& job);
  uint64_t bytesOf(const LakeTable& table, const Job& job);
  // Returns the location of an Iceberg table as its metadata spells it.
  std::string recordedLocationOf(const LakeTable& table, const Job& job);
  // Returns the reply of lake_store.py, with `columns` and `is_partitioned`.
  nlohmann::ordered_json describeFiles(const LakeTable& table, const Job& job);

 private:
  void start(const Job& job);
  nlohmann::ordered_json ask(const char* operation, nlohmann::ordered_json fields, const Job& job);

  Setup setup_;
  LakePlace place_;
  std::string folder_;
  std::optional<WorkerChannel> channel_;
  bool isAsking_ = false;
  std::optional<OwnNamespace> own_;
  std::string schema_;
  std::string writer_;
  std::vector<LakeTable> found_;
};

// Returns the place as Limno's Python scripts take it.
nlohmann::ordered_json placeToJson(const Setup& setup, const LakePlace& place);

// These two hold a set-up against what the store can do.
void checkStoredPlace(const Setup& setup);
std::string whyNoStoredLayout(const Setup& setup, const Layout& layout);

}  // namespace limno
