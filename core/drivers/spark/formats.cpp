#include "drivers/spark/formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "harness/plan/setup_options.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Catalog = LakePlace::Catalog;

constexpr const char* kExtensions = "spark.sql.extensions";
constexpr const char* kSessionCatalog = "spark.sql.catalog.spark_catalog";

std::string kindName(Catalog catalog, const char* ifNone) {
  return std::array{ifNone, "rest", "jdbc", "hive"}.at(static_cast<size_t>(catalog));
}

SparkSettings icebergCatalog(const LakePlace& place) {
  SparkSettings properties{
      {"type", kindName(place.catalog, "hadoop")},
      {"uri", place.catalogAddress},
      {"token", place.catalogToken},
      {"credential", place.catalogCredential},
      {"scope", place.catalogScope},
      {"oauth2-server-uri", place.catalogTokenAddress},
      {"io-impl", place.isOnS3() ? "org.apache.iceberg.aws.s3.S3FileIO" : ""},
      {"s3.endpoint", place.s3Endpoint},
      {"s3.path-style-access", place.s3Endpoint.empty() ? "" : "true"},
      {"client.region", place.s3Region},
  };
  // With the older schema version, the error for a missing table speaks of views instead.
  if (place.hasOwnCatalog) properties["jdbc.schema-version"] = "V1";
  // A REST catalog takes one of its own names for the warehouse, and not a path.
  properties["warehouse"] =
      place.catalog == Catalog::Rest ? place.catalogWarehouse : LakePlace::withScheme(place.warehouse);
  return properties;
}

SparkSettings paimonCatalog(const LakePlace& place) {
  return {{"metastore", kindName(place.catalog, "filesystem")},
          {"uri", place.catalogAddress},
          {"warehouse", place.warehouse},
          {"token", place.catalogToken},
          {"token.provider", place.catalogToken.empty() ? "" : "bear"}};
}

// Every format hashes only the key's first column: Iceberg can't hash several, and joins use single columns.
TableClauses parquetBuckets(const Bucketing& bucketing, const ColumnNames& order) {
  return {fmt::format("CLUSTERED BY ({}){} INTO {} BUCKETS", sparkName(bucketing.key.front()),
                      order.empty() ? "" : " SORTED BY (" + nameList(order, '`') + ")", bucketing.buckets)};
}

TableClauses icebergBuckets(const Bucketing& bucketing, const ColumnNames& /*order*/) {
  return {.partitions = {icebergBucket(bucketing.key, bucketing.buckets)}};
}

TableClauses hudiBuckets(const Bucketing& bucketing, const ColumnNames& /*order*/) {
  const auto& [key, buckets] = bucketing;
  return {"",
          {{"primaryKey", joined(key, ",")},
           {"hoodie.index.type", "BUCKET"},
           {"hoodie.bucket.index.hash.field", key.front()},
           {"hoodie.bucket.index.num.buckets", std::to_string(buckets)}}};
}

TableClauses paimonBuckets(const Bucketing& bucketing, const ColumnNames& /*order*/) {
  const auto& [key, buckets] = bucketing;
  return {"", {{"bucket", std::to_string(buckets)}, {"bucket-key", key.front()}}};
}

}  // namespace

SparkSettings TableClauses::allProperties(const Setup& setup) const {
  SparkSettings all = settingsUnder(setup, "table.");
  all.insert(properties.begin(), properties.end());
  return all;
}

std::string TableClauses::text(const Setup& setup) const {
  std::vector<std::string> pairs;
  for (const auto& [name, value] : allProperties(setup))
    pairs.push_back(sparkText(name) + " = " + sparkText(value));
  const std::string start = partitions.empty() ? clause
                                               : "PARTITIONED BY (" + joined(partitions, ", ") + ")" +
                                                     (clause.empty() ? "" : " ") + clause;
  return pairs.empty() ? start : start + " TBLPROPERTIES (" + joined(pairs, ", ") + ")";
}

std::span<const TableFormat> tableFormats() {
  static const std::array all{
      TableFormat{.name = "parquet",
                  .bucketing = parquetBuckets,
                  .layout = {.sortsBuckets = true, .movesPartitionColumns = true}},
      TableFormat{
          .name = "iceberg",
          .catalog = icebergCatalog,
          .catalogClass = "org.apache.iceberg.spark.SparkCatalog",
          .settings = {{kExtensions, "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions"},
                       {"spark.sql.iceberg.planning.preserve-data-grouping", "true"}},
          .bucketing = icebergBuckets,
          .layout = {.compressionProperty = "write.parquet.compression-codec",
                     .fileSizeProperty = "write.target-file-size-bytes",
                     .hasOwnOrder = true,
                     .sortsBuckets = true}},
      TableFormat{.name = "delta",
                  .settings = {{kExtensions, "io.delta.sql.DeltaSparkSessionExtension"},
                               {kSessionCatalog, "org.apache.spark.sql.delta.catalog.DeltaCatalog"}}},
      TableFormat{.name = "hudi",
                  .settings = {{kExtensions, "org.apache.spark.sql.hudi.HoodieSparkSessionExtension"},
                               {kSessionCatalog, "org.apache.spark.sql.hudi.catalog.HoodieCatalog"},
                               {"spark.serializer", "org.apache.spark.serializer.KryoSerializer"},
                               {"spark.kryo.registrator", "org.apache.spark.HoodieSparkKryoRegistrar"},
                               // The timeline server would listen on every interface.
                               {"hoodie.embed.timeline.server", "false"}},
                  .bucketing = hudiBuckets,
                  .hiddenColumns = "_hoodie_",
                  .layout = {.compressionProperty = "hoodie.parquet.compression.codec",
                             .fileSizeProperty = "hoodie.parquet.max.file.size",
                             .movesPartitionColumns = true}},
      TableFormat{
          .name = "paimon",
          .catalog = paimonCatalog,
          .catalogClass = "org.apache.paimon.spark.SparkCatalog",
          .settings = {{kExtensions, "org.apache.paimon.spark.extensions.PaimonSparkSessionExtensions"}},
          .bucketing = paimonBuckets,
          .namespaceEnding = ".db",
          .layout = {.compressionProperty = "file.compression", .fileSizeProperty = "target-file-size"}}};
  return all;
}

const TableFormat& tableFormat(std::string_view name) {
  return *std::ranges::find(tableFormats(), name, &TableFormat::name);
}

std::string icebergBucket(const std::vector<std::string>& key, int buckets) {
  return fmt::format("bucket({}, {})", buckets, sparkName(key.front()));
}

std::string sparkName(std::string_view name) {
  return enclosedIn(name, '`');
}

std::string sparkText(std::string_view text) {
  return quotedTextFor(SqlQuoting::Spark, text);
}

std::string sparkType(ColumnType type) {
  return type.kind == ColumnType::Kind::Varchar ? "string" : type.name();
}

std::string sparkColumns(const std::vector<Column>& columns) {
  return columnList(columns, sparkType, '`');
}

}  // namespace limno
