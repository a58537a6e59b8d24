#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/columns.h"

namespace limno {

constexpr int kMostBuckets = 4096;
constexpr int kDefaultBuckets = 16;
// The layout under this name holds for each table whose own says nothing else.
constexpr const char* kEveryTable = "*";

// A table is partitioned by a column's values, or by a part of its times.
struct Partition {
  std::string column;
  std::string transform;  // empty, or "year", "month", "day" or "hour"

  // Returns a text such as "month(day)", with the column as `quote` writes it.
  std::string text(std::string (*quote)(std::string_view name)) const;
};

// Reads a text such as "region" or "month(day)". Throws InputError.
Partition parsePartition(const std::string& text);

// A Layout says how a set-up keeps one table. layout_keys.cpp declares the key of each field.
struct Layout {
  std::vector<ColumnNames> indexes;
  std::vector<std::string> partitionBy;
  ColumnNames sortBy;
  std::optional<int> buckets;
  std::string bucketBy;  // empty: the key's first column
  std::string compression;
  std::string fileSize;  // such as "128 MB"

  std::vector<Partition> partitions() const;
  std::optional<uint64_t> fileBytes() const;
  // Returns the number of buckets that the layout itself asks for.
  int namedBuckets() const { return buckets.value_or(bucketBy.empty() ? 0 : kDefaultBuckets); }
  // Returns the keys that ask something of an engine. "buckets" stands for "bucket_by" too.
  std::vector<std::string> usedKeys() const;

  bool operator==(const Layout&) const = default;
};

using Layouts = std::map<std::string, Layout>;  // by table

// Returns the table's layout, completed from that for every table.
Layout layoutOf(const Layouts& layouts, const std::string& table);

// Returns an empty text if the layout uses only these keys, and else a message about the holder of the
// tables.
std::string whyNotAmong(const std::vector<std::string>& keys, const Layout& layout, std::string_view holder);

}  // namespace limno
