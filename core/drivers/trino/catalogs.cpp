#include "drivers/trino/catalogs.h"

#include "base/json.h"
#include "base/paths.h"
#include "drivers/trino/client.h"
#include "drivers/trino/packages.h"
#include "harness/engine_error.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using CatalogProperties = std::map<std::string, std::string>;

// Hudi's connector can only read, so Hive's enters the tables for it.
constexpr const char* kRegistrar = "limno_hive";

CatalogProperties fileSystemProperties(const Setup& setup, const LakePlace& place) {
  const char* hasOwnServer = place.s3Endpoint.empty() ? "" : "true";
  if (!TrinoPackages(setup).isFromMaven())
    return {{"hive.s3.endpoint", place.s3Endpoint},
            {"hive.s3.region", place.s3Endpoint.empty() ? place.s3Region : ""},
            {"hive.s3.path-style-access", hasOwnServer}};
  CatalogProperties properties{{"fs.native-local.enabled", "true"}, {"local.location", "/"}};
  if (place.isOnS3() || !place.s3Region.empty())
    properties.insert({{"fs.native-s3.enabled", "true"},
                       {"s3.endpoint", place.s3Endpoint},
                       {"s3.region", place.s3Region},
                       {"s3.path-style-access", hasOwnServer}});
  return properties;
}

CatalogProperties icebergProperties(const LakePlace& place) {
  const std::string& address = place.catalogAddress;
  switch (place.catalog) {
    case LakePlace::Catalog::None:
      return {{"iceberg.catalog.type", "TESTING_FILE_METASTORE"},
              {"iceberg.register-table-procedure.enabled", "true"}};
    case LakePlace::Catalog::Hive:
      return {{"iceberg.catalog.type", "hive_metastore"}};
    case LakePlace::Catalog::Rest:
      return {{"iceberg.catalog.type", "rest"},
              {"iceberg.rest-catalog.uri", address},
              {"iceberg.rest-catalog.warehouse", place.catalogWarehouse},
              {"iceberg.rest-catalog.security",
               place.catalogToken.empty() && place.catalogCredential.empty() ? "" : "OAUTH2"},
              {"iceberg.rest-catalog.oauth2.token", place.catalogToken},
              {"iceberg.rest-catalog.oauth2.credential", place.catalogCredential},
              {"iceberg.rest-catalog.oauth2.scope", place.catalogScope},
              {"iceberg.rest-catalog.oauth2.server-uri", place.catalogTokenAddress}};
    case LakePlace::Catalog::Jdbc:
      break;
  }
  return {{"iceberg.catalog.type", "jdbc"},
          {"iceberg.jdbc-catalog.catalog-name", place.catalogName},
          {"iceberg.jdbc-catalog.connection-url", address},
          {"iceberg.jdbc-catalog.driver-class",
           address.starts_with("jdbc:sqlite:") ? "org.sqlite.JDBC" : "org.postgresql.Driver"},
          {"iceberg.jdbc-catalog.default-warehouse-dir", LakePlace::withScheme(place.warehouse)}};
}

// The names are Arrow's.
std::string hiveTypeOf(const std::string& type) {
  static const CatalogProperties kTypes{
      {"bool", "boolean"},     {"int8", "tinyint"},    {"int16", "smallint"}, {"int32", "integer"},
      {"int64", "bigint"},     {"float", "real"},      {"double", "double"},  {"string", "varchar"},
      {"binary", "varbinary"}, {"date32[day]", "date"}};
  if (type.starts_with("decimal")) return "decimal" + type.substr(type.find('('));
  if (type.starts_with("timestamp")) return "timestamp(6)";
  if (!kTypes.contains(type))
    throw Unsupported(
        phrase("Trino reads a Hudi table with partitions or nested columns only through a Hive 'catalog'"));
  return kTypes.at(type);
}

void registerHudiTable(TrinoClient& client, const LakeTable& table, TableStore& store, const Job& job) {
  const Json files = store.describeFiles(table, job);
  if (files.at("is_partitioned") == true)
    throw Unsupported(
        phrase("Trino reads a Hudi table with partitions or nested columns only through a Hive 'catalog'"));
  std::vector<std::string> columns;
  for (const Json& column : files.at("columns")) {
    if (const std::string name = column.at(0); !name.starts_with("_hoodie_"))
      columns.push_back(quotedName(name) + " " + hiveTypeOf(column.at(1)));
  }
  const std::string schema = fmt::format("{}.{}", kRegistrar, quotedName(client.session().schema));
  client.query("CREATE SCHEMA IF NOT EXISTS " + schema, job);
  client.query(
      fmt::format("CREATE TABLE IF NOT EXISTS {}.{} ({}) WITH (format = 'PARQUET', external_location = {})",
                  schema, quotedName(table.name), joined(columns, ", "),
                  quotedText(LakePlace::withScheme(table.location))),
      job);
}

}  // namespace

std::vector<TrinoCatalog> trinoCatalogsFor(const Setup& setup, const LakePlace& place,
                                           const std::string& folder) {
  const std::string format = formatOf(setup);
  CatalogProperties common = fileSystemProperties(setup, place);
  if (place.catalog == LakePlace::Catalog::Hive) common["hive.metastore.uri"] = place.catalogAddress;
  if (place.catalog == LakePlace::Catalog::None)
    common.insert({{"hive.metastore", format == "iceberg" ? "" : "file"},
                   {"hive.metastore.catalog.dir", LakePlace::withScheme(joinPath(folder, "metastore"))}});
  const auto catalog = [&](const std::string& name, const std::string& plugin, CatalogProperties own) {
    own.insert(common.begin(), common.end());
    own["connector.name"] = plugin == "delta-lake" ? "delta_lake" : plugin;
    return TrinoCatalog{asciiLowered(name), plugin, own};
  };
  if (format == "iceberg") return {catalog(place.catalogName, format, icebergProperties(place))};
  if (format == "delta")
    return {catalog(place.catalogName, "delta-lake",
                    {{"delta.register-table-procedure.enabled", "true"},
                     {"delta.enable-non-concurrent-writes", "true"}})};
  std::vector catalogs{catalog(place.catalogName, format, {})};
  if (place.catalog == LakePlace::Catalog::None)
    catalogs.push_back(catalog(kRegistrar, "hive", {{"hive.timestamp-precision", "MICROSECONDS"}}));
  return catalogs;
}

void registerTable(TrinoClient& client, const std::string& format, const LakeTable& table, TableStore& store,
                   const Job& job) {
  if (format == "hudi") return registerHudiTable(client, table, store, job);
  const std::string schema = client.session().schema;
  client.query("CREATE SCHEMA IF NOT EXISTS " + quotedName(schema), job);
  client.query(fmt::format("CALL system.register_table({}, {}, {}{})", quotedText(schema),
                           quotedText(table.name), quotedText(LakePlace::withScheme(table.location)),
                           table.metadata.empty() ? "" : ", " + quotedText(fileName(table.metadata))),
               job);
}

}  // namespace limno
