#include "drivers/worker/lake_reader.h"

#include "base/json.h"
#include "base/paths.h"
#include "drivers/common/table_store.h"
#include "drivers/worker/worker_sql.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

// The store takes the layouts, and the settings of tables and catalogs.
Setup withoutStoresKeys(Setup setup) {
  setup.layouts.clear();
  std::erase_if(setup.settings, [](const auto& setting) {
    return setting.first.starts_with("table.") || setting.first.starts_with("catalog.");
  });
  return setup;
}

class LakeReader : public WorkerSql {
 public:
  LakeReader(const std::vector<std::string>& command, const Setup& setup, const std::string& folder,
             const Job& job)
      : WorkerSql(command, withoutStoresKeys(setup), folder,
                  {{"place", placeToJson(setup, LakePlace(setup, formatOf(setup), folder))}}, job),
        folder_(folder),
        onlyReads_(setup.has("schema")),
        store_(setup, folder, job) {
    if (!hasExistingTables(setup)) return;
    for (LakeTable table : store_.tables(job)) {
      table.name = foldedName(table.name);
      attach(table, job);
    }
  }

  SqlFacts facts() const override {
    SqlFacts facts = WorkerSql::facts();
    const bool isInWarehouse =
        !store_.place().isOnS3() &&
        (store_.place().catalog == LakePlace::Catalog::None || store_.place().hasOwnCatalog);
    facts.storage = store_.place().storage();
    facts.tablesPath = isInWarehouse || pathExists(joinPath(store_.place().warehouse, store_.schema()))
                           ? joinPath(store_.place().warehouse, store_.schema())
                           : "";
    // Limno removes its tables from a user's lake whenever the engine stops.
    facts.keepsTables = onlyReads_ || store_.place().identity.empty();
    if (onlyReads_) return facts;
    facts.version += ", " + store_.writer();
    facts.place = {{"catalog", store_.place().catalogAddress},
                   {"warehouse", store_.place().warehouse},
                   {"schema", store_.schema()}};
    return facts;
  }

  void load(const StagedTable& table, const Job& job) override {
    onlyReads_ ? reopen(table, job) : attach(store_.write(table, job), job);
  }

  void keepTables(const Job& /*job*/) override {
    if (!onlyReads_) keepNamespace(store_.schema(), folder_);
  }

  void reopen(const StagedTable& table, const Job& job) override {
    attach(store_.tableNamed(table.name, job), job);
  }

  std::optional<uint64_t> bytesOf(const std::string& table, const Job& job) override {
    return store_.bytesOf(store_.tableNamed(table, job), job);
  }

 private:
  void attach(const LakeTable& table, const Job& job) {
    ask("attach",
        {{"table", {{"name", table.name}, {"location", table.location}, {"metadata", table.metadata}}}}, job);
  }

  std::string folder_;
  bool onlyReads_;
  TableStore store_;
};

}  // namespace

bool hasStoredFormat(const Setup& setup) {
  return isAmong(formatOf(setup), {"iceberg", "delta"});
}

std::string storesWriterOf(const std::string& format, const std::string& engine) {
  return format == "iceberg" ? "pyiceberg" : format == "delta" ? "deltalake" : engine;
}

void checkLakeReader(const Setup& setup) {
  if (setup.has("database") && (hasStoredFormat(setup) || setup.has("tables_of")))
    throw InputError(
        phrase("Iceberg and Delta tables are found by 'warehouse' and 'schema', and not by 'database'"));
  if (hasStoredFormat(setup) || setup.has("tables_of")) return checkStoredPlace(setup);
  for (const std::string& key : withLakeKeys({"schema"})) {
    if (setup.has(key)) throw InputError(phrase("'{}' goes only with the formats iceberg and delta", key));
  }
}

Readiness withTableStore(Readiness readiness, const Setup& setup) {
  if (!readiness.ready || !hasStoredFormat(setup)) return readiness;
  const Readiness store = TableStore::readiness(setup.engine + "-" + formatOf(setup));
  return store.ready ? readiness : Readiness{false, readiness.version, store.detail};
}

std::unique_ptr<SqlEngine> startLakeReader(const std::vector<std::string>& command, const Setup& setup,
                                           const std::string& folder, const Job& job) {
  return std::make_unique<LakeReader>(command, setup, folder, job);
}

}  // namespace limno
