#pragma once

#include <string>
#include <vector>

#include "tables/columns.h"

namespace limno {

// Says where a table's rows come from. docs/sql.md describes each field under its TOML key.
struct TableSource {
  std::string name;
  std::vector<std::string> paths;  // absolute; files, or folders of them
  std::vector<Column> columns;     // by name where the files name theirs, else by place
  std::vector<std::string> key;
  bool header = true;

  bool operator==(const TableSource&) const = default;
};

}  // namespace limno
