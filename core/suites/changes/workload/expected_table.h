#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "suites/changes/workload/keyed_rows.h"
#include "suites/changes/workload/write_sequence.h"

namespace limno {

// A RowChange is one change to one row. The new values are copied from the source's row `valuesFrom`, which
// keeps them true to the table's types and distribution.
struct RowChange {
  uint32_t row = 0;
  uint32_t valuesFrom = 0;
  uint64_t version = 0;
  bool deletes = false;
};

// These are the columns of the set-ups' secondary indexes and materialized views. Each may be empty.
struct ReadColumns {
  std::string searched;
  std::string grouped;
};

// ExpectedTable works out, without any engine, what a table must hold after each change.
class ExpectedTable {
 public:
  // The table starts empty, with room for the source's first `rows`. An update sets the `changing` columns.
  ExpectedTable(const KeyedRows& source, uint32_t rows, std::span<const std::string> changing,
                const ReadColumns& readColumns);

  const ExpectedState& state() const { return state_; }
  bool holds(uint32_t row) const { return !rows_[row].deletes; }
  ExpectedRead lookupOf(uint32_t row) const;
  // Returns a search for the value that this row of the source has, unless that is NULL or none is wanted.
  std::optional<ExpectedRead> searchLike(uint32_t row) const;
  std::optional<ExpectedRead> rollup() const;

  // Adds a row as part of the first insert, in which all rows have the version 1.
  RowChange load(uint32_t row) { return apply({row, row, 1}); }
  // Each returns the change that it has made. A row that takes its values from itself gets its original ones.
  RowChange upsert(uint32_t row, uint32_t valuesFrom);
  RowChange remove(uint32_t row);
  // From now on, a change sets kAddedColumn to its version. Older rows have NULL there.
  void addColumn();
  void renameColumn(const std::string& name);

  // Writes the changes as a staged table, with these of the source's columns, or all if there are none. A
  // value that stays in Parquet is given by the number of its row there.
  StagedTable stage(std::span<const RowChange> changes, std::span<const std::string> columns,
                    const std::string& path, const Job& job) const;

 private:
  using Values = std::vector<std::optional<std::string>>;
  struct GroupTotals {
    uint64_t rows = 0;
    uint64_t versions = 0;
  };

  RowChange apply(RowChange change);
  // Adds the row to all totals or, with a sign of -1, takes it out of them.
  void count(const RowChange& row, int sign);
  std::vector<std::string_view> fieldsAfter(const RowChange& change) const;
  Values valuesAfter(const RowChange& change) const;

  const KeyedRows& source_;
  std::vector<Column> columns_;  // the source's, the version, and perhaps the added one
  std::vector<bool> changes_;    // by column of the source
  std::vector<RowChange> rows_;  // each row's latest change
  uint64_t version_ = 1;
  std::optional<uint64_t> lastVersionWithoutAdded_;
  ExpectedState state_;
  std::optional<size_t> searched_;
  std::optional<size_t> grouped_;
  std::unordered_map<std::string, TableState> bySearchedValue_;
  std::map<std::optional<std::string>, GroupTotals> groups_;
};

}  // namespace limno
