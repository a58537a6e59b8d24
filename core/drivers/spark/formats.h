#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "drivers/common/lake_place.h"
#include "tables/columns.h"

namespace limno {

using SparkSettings = std::map<std::string, std::string>;

// What follows USING in CREATE TABLE.
struct TableClauses {
  std::string clause;
  SparkSettings properties;

  // With the set-up's own over them.
  SparkSettings allProperties(const Setup& setup) const;
  std::string text(const Setup& setup) const;
};

// How Spark works with one table format, as that format's own guide has it.
struct TableFormat {
  std::string_view name;
  // Null where the format uses Spark's session catalog. Else, its own catalog's properties.
  SparkSettings (*catalog)(const LakePlace& place) = nullptr;
  std::string_view catalogClass;
  SparkSettings settings;
  // Null where it has no buckets.
  TableClauses (*bucketing)(const std::vector<std::string>& key, int buckets) = nullptr;
  std::string_view namespaceEnding;  // of its folder in the warehouse
  std::string_view hiddenColumns;    // the start of the names of those that it adds to SELECT *
};

std::span<const TableFormat> tableFormats();
// It must be one of them.
const TableFormat& tableFormat(std::string_view name);

// One entry of PARTITIONED BY.
std::string icebergBucket(const std::vector<std::string>& key, int buckets);

std::string sparkName(std::string_view name);
std::string sparkText(std::string_view text);
std::string sparkType(ColumnType type);
// `a` bigint, `b` string.
std::string sparkColumns(const std::vector<Column>& columns);

}  // namespace limno
