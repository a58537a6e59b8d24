#include "drivers/trino/catalogs.h"

#include "base/atomic_file.h"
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

std::string metastoreIn(const std::string& folder) {
  return joinPath(folder, "metastore");
}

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
  static const CatalogProperties kTypes{{"bool", "boolean"},    {"int8", "tinyint"},  {"int16", "smallint"},
                                        {"int32", "int"},       {"int64", "bigint"},  {"float", "float"},
                                        {"double", "double"},   {"string", "string"}, {"binary", "binary"},
                                        {"date32[day]", "date"}};
  if (type.starts_with("decimal")) {
    std::string digits = type.substr(type.find('('));
    std::erase(digits, ' ');
    return "decimal" + digits;
  }
  if (type.starts_with("timestamp")) return "timestamp";
  if (!kTypes.contains(type))
    throw Unsupported(
        phrase("Trino reads a Hudi table with partitions or nested columns only through a Hive 'catalog'"));
  return kTypes.at(type);
}

// Hudi's connector can only read, so this writes the entries of Trino's file metastore itself.
void registerHudiTable(const std::string& metastore, const std::string& schema, const LakeTable& table,
                       TableStore& store, const Job& job) {
  const Json files = store.describeFiles(table, job);
  if (files.at("is_partitioned") == true)
    throw Unsupported(
        phrase("Trino reads a Hudi table with partitions or nested columns only through a Hive 'catalog'"));
  Json columns = Json::array();
  for (const Json& column : files.at("columns")) {
    if (const std::string name = column.at(0); !name.starts_with("_hoodie_"))
      columns.push_back(
          {{"name", asciiLowered(name)}, {"type", hiveTypeOf(column.at(1))}, {"properties", Json::object()}});
  }
  const Json entry{{"tableType", "EXTERNAL_TABLE"},
                   {"dataColumns", columns},
                   {"partitionColumns", Json::array()},
                   {"parameters", Json::object()},
                   {"originalStorageFormat",
                    {{"serde", "org.apache.hadoop.hive.ql.io.parquet.serde.ParquetHiveSerDe"},
                     {"inputFormat", "org.apache.hudi.hadoop.HoodieParquetInputFormat"},
                     {"outputFormat", "org.apache.hadoop.hive.ql.io.parquet.MapredParquetOutputFormat"}}},
                   {"serdeParameters", Json::object()},
                   {"externalLocation", LakePlace::withScheme(table.location)},
                   {"columnStatistics", Json::object()}};
  const std::string folder = fmt::format("{}/{}/{}", metastore, schema, table.name);
  makeFolders(folder);
  writeFileAtomically(fmt::format("{}/.{}.trinoSchema", metastore, schema), R"({"parameters": {}})");
  writeFileAtomically(joinPath(folder, ".trinoSchema"), jsonText(entry));
}

}  // namespace

TrinoCatalog trinoCatalogFor(const Setup& setup, const LakePlace& place, const std::string& folder) {
  const std::string format = formatOf(setup);
  TrinoCatalog catalog{format == "delta" ? "delta-lake" : format, fileSystemProperties(setup, place)};
  CatalogProperties& properties = catalog.properties;
  properties["connector.name"] = format == "delta" ? "delta_lake" : format;
  if (format == "iceberg") properties.merge(icebergProperties(place));
  // With the newer schema version, Trino would alter the tables of the user's catalog.
  if (place.catalog == LakePlace::Catalog::Jdbc && TrinoPackages(setup).isFromMaven())
    properties["iceberg.jdbc-catalog.schema-version"] = "V0";
  if (format == "delta")
    properties.insert(
        {{"delta.register-table-procedure.enabled", "true"}, {"delta.enable-non-concurrent-writes", "true"}});
  if (place.catalog == LakePlace::Catalog::Hive) properties["hive.metastore.uri"] = place.catalogAddress;
  if (place.catalog != LakePlace::Catalog::None) return catalog;
  // The tables are registered anew for each server.
  removeTree(metastoreIn(folder));
  makeFolders(metastoreIn(folder));
  properties.insert(
      {{"hive.metastore", format == "iceberg" ? "" : "file"},
       {"hive.metastore.catalog.dir", LakePlace::withScheme(metastoreIn(folder))},
       {"hive.metastore.version-compatibility", format == "hudi" ? "UNSAFE_ASSUME_COMPATIBILITY" : ""}});
  return catalog;
}

void registerTable(TrinoClient& client, const std::string& folder, const std::string& format,
                   const LakeTable& table, TableStore& store, const Job& job) {
  if (format == "hudi")
    return registerHudiTable(metastoreIn(folder), asciiLowered(client.session().schema), table, store, job);
  const std::string schema = client.session().schema;
  client.query("CREATE SCHEMA IF NOT EXISTS " + quotedName(schema), job);
  const std::string location =
      table.metadata.empty() ? LakePlace::withScheme(table.location) : store.recordedLocationOf(table, job);
  client.query(fmt::format("CALL system.register_table({}, {}, {}{})", quotedText(schema),
                           quotedText(table.name), quotedText(location),
                           table.metadata.empty() ? "" : ", " + quotedText(fileName(table.metadata))),
               job);
}

}  // namespace limno
