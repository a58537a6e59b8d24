#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "changes/table_state.h"
#include "sql/staged_table.h"

namespace limno {

// Every table has this column too. It grows with each change, so that the last one of a key can be told.
constexpr const char* kVersionColumn = "limno_version";
// Every file of changes has this one: "upsert" or "delete".
constexpr const char* kChangeColumn = "limno_change";

enum class WriteKind : uint8_t { Insert, Update, Delete, Capture, Partial, Compact };

struct TableShape {
  std::vector<Column> columns;  // the version's is the last
  std::vector<std::string> key;
  std::vector<std::string> partial;  // if any, all changes after the insert are to these columns alone
  uint64_t bytes = 0;                // of its rows as CSV
};

struct KeyLookup {
  std::vector<std::string> key;  // plain values
  TableState expected;
};

struct Write {
  WriteKind kind = WriteKind::Insert;
  std::string step;
  std::string group;
  std::optional<int> round;
  StagedTable changes;  // none for a compaction
  TableState after;
  std::vector<KeyLookup> lookups;
};

// The life of one table: an insert, and what follows it.
struct Course {
  TableShape shape;
  std::vector<Write> writes;
};

}  // namespace limno
