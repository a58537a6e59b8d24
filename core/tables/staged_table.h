#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tables/columns.h"
#include "tables/table_rows.h"

namespace limno {

// A table as every engine gets it: either one CSV file in UTF-8, with a header, plain values, and NULL as an
// empty field without quotes; or a folder of Parquet files.
struct StagedTable {
  std::string name;  // plain, like those of its columns and key
  std::string path;
  std::vector<Column> columns;  // none for Parquet, whose files know theirs
  std::vector<std::string> key;
  bool hasLineEnds = false;          // within values
  std::optional<uint64_t> rows;      // unknown for Parquet
  std::optional<uint64_t> mostRows;  // to load of Parquet, in a trial
  uint64_t longestRow = 0;           // in bytes
  uint64_t hash = 0;
  bool mayHaveNegatives = true;

  bool isParquet() const { return columns.empty(); }
};

// As workers get it (docs/workers.md).
nlohmann::ordered_json tableToJson(const StagedTable& table);
StagedTable tableFromJson(const nlohmann::ordered_json& json);

// Those below the header of a CSV table.
void readStagedRows(const StagedTable& table, const Job& job,
                    const std::function<void(std::span<const Cell>)>& take);

// "a" bigint, "b" varchar.
std::string columnList(const StagedTable& table, const std::function<std::string(ColumnType)>& typeName);
// "a", "b".
std::string keyList(const StagedTable& table);

}  // namespace limno
