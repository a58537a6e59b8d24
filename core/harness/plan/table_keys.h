#pragma once

#include "harness/plan/key.h"
#include "tables/table_source.h"

namespace limno {

// Returns the key `table` of a suite that reads the user's tables. Where the suite has only one, `[table]`
// needs no name, and takes no source or key.
Key::Custom tablesKey(std::vector<TableSource>& tables, bool isOnlyTable = false);

// Returns the keys that say how to read a table's files. They point into the table.
std::vector<Key> readingKeys(TableSource& table);

// These two write and read the [[table]] entries alone. The reader throws InputError.
std::string tableKeysText(std::vector<TableSource> tables);
std::vector<TableSource> parseTableKeys(const std::string& text);

}  // namespace limno
