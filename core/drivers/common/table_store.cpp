#include "drivers/common/table_store.h"

#include <algorithm>

#include "base/json.h"
#include "base/paths.h"
#include "drivers/common/table_json.h"
#include "harness/engine_error.h"
#include "harness/install/installation.h"
#include "harness/install/python_worker.h"
#include "harness/plan/setup_options.h"
#include "tables/sql_names.h"
#include "text/strings.h"

namespace limno {
namespace {

Installation storeInstallation() {
  return {"lake-store", ""};
}

// The store's scripts lie apart from the engine's, which may be running.
std::vector<std::string> storeCommand(const std::string& folder) {
  makeFolders(joinPath(folder, "store"));
  return pythonWorker(storeInstallation().path("bin/python"), "lake_store.py", joinPath(folder, "store"));
}

LakeTable lakeTableIn(const Json& entry) {
  LakeTable table{entry.at("name"), entry.at("location"), entry.value("metadata", "")};
  if (const auto files = entry.value("metadata_files", std::vector<std::string>()); !files.empty())
    table.metadata = table.location + "/metadata/" + newestMetadataFile(table.name, files);
  return table;
}

}  // namespace

Readiness TableStore::readiness(const std::string& installedAs) {
  return storeInstallation().readiness(installedAs);
}

void TableStore::install(const Job& job) {
  storeInstallation().makeWithPip(job);
}

TableStore::TableStore(const Setup& setup, const std::string& folder, const Job& job)
    : setup_(setup),
      place_(setup, formatOf(setup), folder),
      folder_(folder),
      schema_(setup.option("schema", place_.keptNamespace)) {
  start(job);
  if (!schema_.empty()) return;
  OwnNamespace::removeLeftovers(place_.identity,
                                [&](const std::string& name) { ask("drop", {{"schema", name}}, job); });
  schema_ = own_.emplace(place_.identity, folder).name();
  ask("make", {{"schema", schema_}}, job);
}

TableStore::~TableStore() {
  if (!own_ || place_.identity.empty()) return;
  own_->tidyUp([&](const Job& job) {
    // The worker may have died, or be in the midst of a long write.
    if (isAsking_) start(job);
    ask("drop", {{"schema", schema_}}, job);
  });
}

void TableStore::start(const Job& job) {
  channel_.emplace(storeCommand(folder_), folder_);
  writer_ = ask("start",
                {{"place", placeToJson(setup_, place_)},
                 {"threads", *setup_.threads},
                 {"only_reads", !schema_.empty()}},
                job)
                .at("writer");
}

Json TableStore::ask(const char* operation, Json fields, const Job& job) {
  fields["op"] = operation;
  isAsking_ = true;
  Json reply = channel_->ask(std::move(fields), job);
  isAsking_ = false;
  return reply;
}

LakeTable TableStore::write(const StagedTable& table, const Job& job) {
  return found_.emplace_back(lakeTableIn(ask("write",
                                             {{"schema", schema_},
                                              {"table", tableWithLayout(table, setup_.layouts)},
                                              {"folder", distinctAsciiName(table.name)},
                                              {"properties", settingsUnder(setup_, "table.")}},
                                             job)));
}

std::vector<LakeTable> TableStore::tables(const Job& job) {
  const Json reply = ask("list", {{"schema", schema_}}, job);
  found_.clear();
  std::ranges::transform(reply.at("tables"), std::back_inserter(found_), lakeTableIn);
  if (found_.empty())
    throw EngineError(phrase("the schema '{}' has no {} table", excerpt(schema_), formatOf(setup_)));
  return found_;
}

LakeTable TableStore::tableNamed(const std::string& name, const Job& job) {
  const auto isMeant = [&](const LakeTable& table) {
    return table.name == name || table.name == distinctAsciiName(name);
  };
  // Another writer may have added it since the last look.
  if (std::ranges::none_of(found_, isMeant)) tables(job);
  if (const auto table = std::ranges::find_if(found_, isMeant); table != found_.end())
    return {name, table->location, table->metadata};
  throw EngineError(phrase("there is no table '{}'", excerpt(name)));
}

uint64_t TableStore::bytesOf(const LakeTable& table, const Job& job) {
  return ask("size", {{"location", table.location}}, job).at("bytes");
}

std::string TableStore::recordedLocationOf(const LakeTable& table, const Job& job) {
  return ask("recorded_location", {{"metadata", table.metadata}}, job).at("location");
}

Json TableStore::describeFiles(const LakeTable& table, const Job& job) {
  return ask("columns", {{"location", table.location}}, job);
}

Json placeToJson(const Setup& setup, const LakePlace& place) {
  return {{"format", formatOf(setup)},
          {"warehouse", place.warehouse},
          {"catalog", place.catalogAddress},
          {"catalog_name", place.catalogName},
          {"catalog_token", place.catalogToken},
          {"catalog_credential", place.catalogCredential},
          {"catalog_scope", place.catalogScope},
          {"catalog_token_address", place.catalogTokenAddress},
          {"catalog_warehouse", place.catalogWarehouse},
          {"catalog_settings", settingsUnder(setup, "catalog.")},
          {"s3_endpoint", place.s3Endpoint},
          {"s3_region", place.s3Region}};
}

void checkStoredPlace(const Setup& setup) {
  checkLakePlace(setup);
  if (setup.option("catalog").starts_with("thrift:") ||
      (setup.has("catalog") && formatOf(setup) != "iceberg"))
    throw InputError(
        phrase("{} finds tables through Iceberg's REST and JDBC catalogs, or else in a 'warehouse' folder",
               setup.engine));
}

std::string whyNoStoredLayout(const Setup& setup, const Layout& layout) {
  const std::string format = formatOf(setup);
  std::vector<std::string> keys{"partition_by", "sort_by", "compression", "file_size"};
  if (format == "iceberg") keys.emplace_back("buckets");
  if (format != "iceberg" &&
      std::ranges::any_of(layout.partitions(), [](const Partition& one) { return !one.transform.empty(); }))
    return phrase("{} partitions only by whole columns; iceberg has transforms such as month()", format);
  return whyNotAmong(keys, layout, format);
}

}  // namespace limno
