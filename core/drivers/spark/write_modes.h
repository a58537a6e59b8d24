#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "capabilities/change_engine.h"
#include "drivers/spark/formats.h"

// A mode is one way in which a table format takes changes, as its guides advise. docs/changes.md says why.
namespace limno {

struct WriteMode {
  std::string_view format;
  std::string_view name;
  std::string_view shortName;  // ends the name of its ready set-up; empty for the format's default
  SparkSettings properties;
  std::vector<std::string> sqlFiles;
  std::string metadataPaths;  // a regular expression that finds them among the table's files
};

// Returns why the set-up's format takes no changes or a key doesn't suit it, or else an empty text.
std::string whyNoWrites(const Setup& setup);
// Throws InputError if the set-up's format lacks the mode that it names.
const WriteMode& writeModeOf(const Setup& setup);
// Returns Limno's own SQL for the changes suite. The set-up's file may replace sections of it.
std::string changeSqlOf(const Setup& setup);

// Returns a set-up for each mode but the deferred one, such as spark-iceberg and spark-iceberg-mor.
std::vector<Setup> modeSetups();

// A layout holds what CREATE TABLE needs for a table with a key.
struct KeyedLayout {
  std::vector<Column> columns;
  TableClauses clauses;
};
KeyedLayout keyedLayout(const Setup& setup, const TableShape& shape);

}  // namespace limno
