#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/job.h"
#include "tables/columns.h"
#include "text/delimited.h"

namespace limno {

// A ColumnOrigin says how a column of the user's files was read.
struct ColumnOrigin {
  std::string name;  // plain
  std::string writtenName;
  std::string type;
  std::string remark;
  std::string whyText;      // if Limno has guessed that it is text
  bool looksTyped = false;  // some of its values are no words
};

// Describes a table as every engine gets it. It is either a folder of Parquet files, or one CSV file in UTF-8
// with a header, plain values, and NULL as an empty field without quotes.
struct StagedTable {
  std::string name;  // plain, like those of its columns and key
  std::string path;
  std::vector<Column> columns;  // none for Parquet, whose files know theirs
  std::vector<std::string> key;
  bool hasLineEnds = false;          // within values
  std::optional<uint64_t> rows;      // unknown for Parquet that DuckDB has not seen
  std::optional<uint64_t> mostRows;  // the most to load from Parquet; nothing: all
  uint64_t longestRow = 0;           // in bytes
  uint64_t hash = 0;
  bool mayHaveNegatives = true;
  // These describe the user's files.
  std::string writtenName;
  std::vector<ColumnOrigin> origins;
  uint64_t rowsInFiles = 0;
  std::vector<StagedTable> csvCopy;  // none or one, for engines that can't read Parquet
  std::vector<ColumnNames> indexes;  // beside the key

  bool isParquet() const { return columns.empty(); }
  // Sets these for the CSV copy too.
  void setKeys(const ColumnNames& newKey, const std::vector<ColumnNames>& newIndexes);
};

// The JSON is what workers receive (docs/workers.md).
nlohmann::ordered_json tableToJson(const StagedTable& table);

// Passes each row of a CSV table, except the header, to `take`. A cell that isEmpty() is NULL.
void readStagedRows(const StagedTable& table, const Job& job,
                    const std::function<void(std::span<const Cell>)>& take);

// Returns the columns for CREATE TABLE, such as `"a" bigint, "b" varchar`.
std::string columnList(const std::vector<Column>& columns,
                       const std::function<std::string(ColumnType)>& typeName = &ColumnType::name,
                       char quote = '"');
// Returns a text such as `"a", "b"`.
std::string nameList(ColumnNames names, char quote = '"');
// Returns such a list for the key, if there is one, for each of the table's other indexes, and for these.
std::vector<std::string> indexLists(const StagedTable& table, const std::vector<ColumnNames>& more);

}  // namespace limno
