#pragma once

#include <optional>
#include <string>
#include <vector>

#include "capabilities/change_engine.h"
#include "capabilities/table_state.h"
#include "tables/staged_table.h"

namespace limno {

struct ExpectedState {
  TableState quick;
  TableState full;

  bool operator==(const ExpectedState&) const = default;
};

struct ExpectedRead {
  TableRead read;
  TableState expected;
};

enum class WriteManner : uint8_t { Alone, BesideReaders, BesideWriters, KilledWriting, KilledCommitting };

struct Write {
  WriteKind kind = WriteKind::Insert;
  std::string step;
  std::string group;
  std::optional<int> round;
  WriteManner manner = WriteManner::Alone;
  std::vector<StagedTable> batches;  // One, if its kind takes any. Several writers take theirs in turn.
  ExpectedState after;

  // These reads follow it.
  std::vector<ExpectedRead> lookups;
  std::vector<ExpectedRead> searches;  // by the column of a secondary index
  std::optional<ExpectedRead> rollup;
  std::vector<std::string> answers;  // to each of the user's queries, as JSON
};

enum class SequenceUse : uint8_t { Plain, Ageing, TimeTravel };

// A WriteSequence is the life of one table: an insert, and the writes that follow it. Only an ageing table
// gets maintenance, an index, a view and the user's queries.
struct WriteSequence {
  TableShape shape;
  std::vector<Write> writes;
  SequenceUse use = SequenceUse::Plain;
};

}  // namespace limno
