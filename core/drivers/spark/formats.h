#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "capabilities/sql_engine.h"
#include "drivers/common/lake_place.h"
#include "tables/columns.h"

namespace limno {

using SparkSettings = std::map<std::string, std::string>;

// These clauses follow USING in CREATE TABLE.
struct TableClauses {
  std::string clause;
  SparkSettings properties;
  std::vector<std::string> partitions;

  // Returns `properties`, overridden by the set-up's "table." settings.
  SparkSettings allProperties(const Setup& setup) const;
  std::string text(const Setup& setup) const;
};

// These say what a table format makes of a layout.
struct LayoutHabits {
  std::string_view compressionProperty;  // empty: it follows the session's setting for Parquet
  std::string_view fileSizeProperty;     // empty: it has none
  bool hasOwnOrder = false;              // The table records its order and its partitions' transforms.
  bool sortsBuckets = false;
  bool movesPartitionColumns = false;  // to the end of SELECT *
};

// This struct says how Spark works with one table format, following that format's own guide.
struct TableFormat {
  std::string_view name;
  // Returns the properties of the format's own catalog. It is null if the format uses the session catalog.
  SparkSettings (*catalog)(const LakePlace& place) = nullptr;
  std::string_view catalogClass;
  SparkSettings settings;
  // This is null if the format has no buckets.
  TableClauses (*bucketing)(const Bucketing& bucketing, const ColumnNames& order) = nullptr;
  std::string_view namespaceEnding;  // suffix of a namespace's folder in the warehouse
  std::string_view hiddenColumns;    // prefix of the columns that the format adds to SELECT *
  LayoutHabits layout;
};

std::span<const TableFormat> tableFormats();
// The name must be one of those in tableFormats().
const TableFormat& tableFormat(std::string_view name);

// Returns the entry of PARTITIONED BY that buckets an Iceberg table.
std::string icebergBucket(const std::vector<std::string>& key, int buckets);

std::string sparkName(std::string_view name);
std::string sparkText(std::string_view text);
std::string sparkType(ColumnType type);
// Returns column definitions such as "`a` bigint, `b` string".
std::string sparkColumns(const std::vector<Column>& columns);

}  // namespace limno
