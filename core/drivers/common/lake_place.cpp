#include "drivers/common/lake_place.h"

#include <map>

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/mapped_file.h"
#include "base/paths.h"
#include "base/programs.h"
#include "harness/driver.h"
#include "harness/engine_error.h"
#include "harness/plan/secrets.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kKeptNamespaceFile = "kept-namespace";

}  // namespace

LakePlace::LakePlace(const Setup& setup, const std::string& format, const std::string& folder)
    : warehouse(setup.option("warehouse", joinPath(folder, "warehouse"))),
      catalogAddress(setup.option("catalog")),
      catalogName(setup.option("catalog_name", format)),
      catalogToken(setup.option("catalog_token")),
      catalogCredential(setup.option("catalog_credential")),
      catalogScope(setup.option("catalog_scope")),
      catalogTokenAddress(setup.option("catalog_token_address")),
      catalogWarehouse(setup.option("catalog_warehouse")),
      s3Endpoint(setup.option("s3_endpoint")),
      s3Region(setup.option("s3_region", environmentVariable("AWS_REGION"))) {
  // Hadoop's S3 client, whose scheme is s3a://, works for every format and for Trino.
  if (warehouse.starts_with("s3://")) warehouse.insert(2, "a");
  while (warehouse.size() > 1 && warehouse.ends_with('/')) warehouse.pop_back();
  if (s3Region.empty() && !s3Endpoint.empty()) s3Region = "us-east-1";
  if (setup.has("catalog") || setup.has("warehouse"))
    identity = fmt::format("{} {} {} {} {}", format, catalogAddress, catalogName,
                           setup.has("warehouse") ? warehouse : catalogWarehouse, s3Endpoint);
  // Limno's own catalog is in SQLite: unlike plain folders, that is readable by Trino and safe on S3.
  hasOwnCatalog = catalogAddress.empty() && format == "iceberg" && !setup.has("schema");
  if (hasOwnCatalog) catalogAddress = "jdbc:sqlite:" + joinPath(folder, "catalog.sqlite");
  if (catalogAddress.starts_with("http")) catalog = Catalog::Rest;
  if (catalogAddress.starts_with("jdbc:")) catalog = Catalog::Jdbc;
  if (catalogAddress.starts_with("thrift:")) catalog = Catalog::Hive;
  if (const std::string kept = joinPath(folder, kKeptNamespaceFile); pathExists(kept))
    keptNamespace = MappedFile(kept).bytes();
}

std::string newestMetadataFile(const std::string& table, const std::vector<std::string>& files) {
  std::map<uint64_t, std::vector<std::string>> byVersion;
  for (const std::string& file : files) {
    // A catalog's files are named 00007-UUID.metadata.json, and those of a plain folder v7.metadata.json.
    const std::string name = file.substr(file.starts_with('v') ? 1 : 0);
    const std::optional<uint64_t> version = parseWholeNumber(name.substr(0, name.find_first_of("-.")));
    if (version && file.ends_with(".metadata.json")) byVersion[*version].push_back(file);
  }
  if (byVersion.empty()) throw EngineError(phrase("the table '{}' has no metadata file", table));
  const std::vector<std::string>& newest = byVersion.rbegin()->second;
  if (newest.size() > 1)
    throw EngineError(phrase("only its 'catalog' knows which of these holds for the table '{}': {}", table,
                             joined(newest, ", ")));
  return newest.front();
}

void keepNamespace(const std::string& name, const std::string& folder) {
  writeFileAtomically(joinPath(folder, kKeptNamespaceFile), name);
}

bool namesS3(const Setup& setup) {
  return setup.option("warehouse").starts_with("s3") || setup.has("s3_endpoint") || setup.has("s3_region");
}

void checkLakePlace(const Setup& setup) {
  const bool isRest = setup.option("catalog").starts_with("http") || isVariable(setup.option("catalog"));
  for (const char* key : {"catalog_credential", "catalog_warehouse"}) {
    if (setup.has(key) && !isRest) throw InputError(phrase("'{}' is only for a REST catalog", key));
  }
  for (const char* key : {"catalog_scope", "catalog_token_address"}) {
    if (setup.has(key) && !setup.has("catalog_credential"))
      throw InputError(phrase("'{}' goes with '{}' only", key, "catalog_credential"));
  }
  if (setup.has("catalog_credential") && setup.has("catalog_token"))
    throw InputError(
        phrase("a set-up has either '{}' or '{}', not both", "catalog_credential", "catalog_token"));
  for (const char* key : {"schema", "catalog", "warehouse", "buckets"}) {
    if (setup.has(key) && setup.has("tables_of"))
      throw InputError(phrase("a set-up has either '{}' or '{}', not both", "tables_of", key));
  }
  if (setup.has("schema")) {
    if (!setup.has("catalog") && !setup.has("warehouse") && !setup.has("address"))
      throw InputError(phrase("'schema' needs the 'catalog' or 'warehouse' that holds it"));
    return;
  }
  // Iceberg's REST catalogs choose where a table's files go.
  const bool needsNoWarehouse = isRest && formatOf(setup) == "iceberg";
  for (const std::string key : {"catalog", "master", "s3_endpoint"}) {
    if (needsNoWarehouse && key != "master") continue;
    if (setup.has(key) && !setup.has("warehouse") && !setup.option(key).starts_with("local"))
      throw InputError(phrase("'{}' needs a 'warehouse' that every machine can reach", key));
  }
}

}  // namespace limno
