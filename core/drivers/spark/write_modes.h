#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "capabilities/change_engine.h"
#include "drivers/spark/formats.h"

// How each table format takes changes, as its own guides have it. docs/changes.md gives the reasons.
namespace limno {

struct WriteMode {
  std::string_view format;
  std::string_view name;
  std::string_view shortName;  // ends the name of its ready set-up; empty for the format's default
  SparkSettings properties;
  std::vector<std::string_view> sqlFiles;
  std::vector<std::string_view> metadataNames;  // of files and folders
};

// That its format takes no changes, or a key doesn't suit it; else empty.
std::string whyNoWrites(const Setup& setup);
// Throws InputError if its format lacks that mode.
const WriteMode& writeModeOf(const Setup& setup);
// Limno's own; the set-up's file may replace sections of it.
std::string changeSqlOf(const Setup& setup);

// One for each mode, such as spark-iceberg and spark-iceberg-mor.
std::vector<Setup> modeSetups();

// For CREATE TABLE.
struct KeyedLayout {
  std::vector<Column> columns;
  TableClauses clauses;
};
KeyedLayout keyedLayout(const Setup& setup, const TableShape& shape);

}  // namespace limno
