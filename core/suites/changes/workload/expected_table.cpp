#include "suites/changes/workload/expected_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/hash.h"
#include "base/paths.h"
#include "tables/staged_writer.h"

namespace limno {
namespace {

std::optional<size_t> placeAmong(const std::vector<Column>& columns, const std::string& name) {
  const auto found = std::ranges::find(columns, name, &Column::name);
  return found == columns.end() ? std::nullopt : std::optional<size_t>(found - columns.begin());
}

void addRow(TableState& state, uint64_t checksum, int sign) {
  state.rows += static_cast<uint64_t>(sign);
  state.checksum += static_cast<uint64_t>(sign) * checksum;
}

}  // namespace

ExpectedTable::ExpectedTable(const KeyedRows& source, uint32_t rows, std::span<const std::string> changing,
                             const ReadColumns& readColumns)
    : source_(source),
      columns_(source.table().columns),
      rows_(rows, {.deletes = true}),
      searched_(placeAmong(columns_, readColumns.searched)),
      grouped_(placeAmong(columns_, readColumns.grouped)) {
  for (const Column& column : columns_) changes_.push_back(std::ranges::count(changing, column.name) > 0);
  columns_.push_back({kVersionColumn, {ColumnType::Kind::Bigint}});
}

ExpectedRead ExpectedTable::lookupOf(uint32_t row) const {
  ExpectedRead lookup{{.columns = source_.table().key, .values = source_.keyOf(row), .fetchesRows = true}};
  if (holds(row)) lookup.expected = {1, rowChecksum(columns_, valuesAfter(rows_[row]), Checksum::Quick)};
  return lookup;
}

std::optional<ExpectedRead> ExpectedTable::searchLike(uint32_t row) const {
  if (!searched_) return {};
  const std::optional<std::string> value = valueIn(source_.fieldsOf(row)[*searched_]);
  if (!value) return {};
  const auto found = bySearchedValue_.find(*value);
  return ExpectedRead{{.columns = {columns_[*searched_].name}, .values = {*value}},
                      found == bySearchedValue_.end() ? TableState() : found->second};
}

std::optional<ExpectedRead> ExpectedTable::rollup() const {
  if (!grouped_) return {};
  ExpectedRead rollup{{.checksum = Checksum::Full, .groupedBy = columns_[*grouped_].name}};
  const std::vector<Column> columns = rollupColumns(columns_[*grouped_]);
  for (const auto& [value, totals] : groups_) {
    const Values values{value, std::to_string(totals.rows), std::to_string(totals.versions)};
    if (totals.rows > 0) addRow(rollup.expected, rowChecksum(columns, values, Checksum::Full), 1);
  }
  return rollup;
}

RowChange ExpectedTable::upsert(uint32_t row, uint32_t valuesFrom) {
  return apply({row, valuesFrom, ++version_});
}

RowChange ExpectedTable::remove(uint32_t row) {
  return apply({row, rows_[row].valuesFrom, ++version_, true});
}

// NULL adds nothing to a checksum, so the state stays as it is.
void ExpectedTable::addColumn() {
  columns_.push_back({kAddedColumn, {ColumnType::Kind::Bigint}});
  lastVersionWithoutAdded_ = version_;
}

void ExpectedTable::renameColumn(const std::string& name) {
  std::ranges::find(columns_, name, &Column::name)->name = kRenamedColumn;
}

RowChange ExpectedTable::apply(RowChange change) {
  count(rows_[change.row], -1);
  rows_[change.row] = change;
  count(change, 1);
  return change;
}

void ExpectedTable::count(const RowChange& row, int sign) {
  if (row.deletes) return;
  const Values values = valuesAfter(row);
  const uint64_t quick = rowChecksum(columns_, values, Checksum::Quick);
  addRow(state_.quick, quick, sign);
  addRow(state_.full, rowChecksum(columns_, values, Checksum::Full), sign);
  if (searched_) {
    if (const std::optional<std::string>& value = values[*searched_])
      addRow(bySearchedValue_[*value], quick, sign);
  }
  if (!grouped_) return;
  GroupTotals& totals = groups_[values[*grouped_]];
  totals.rows += static_cast<uint64_t>(sign);
  totals.versions += static_cast<uint64_t>(sign) * row.version;
}

std::vector<std::string_view> ExpectedTable::fieldsAfter(const RowChange& change) const {
  std::vector<std::string_view> fields = source_.fieldsOf(change.row);
  if (change.valuesFrom == change.row) return fields;
  const std::vector<std::string_view> newValues = source_.fieldsOf(change.valuesFrom);
  for (size_t column = 0; column < fields.size(); ++column) {
    if (changes_[column]) fields[column] = newValues[column];
  }
  return fields;
}

ExpectedTable::Values ExpectedTable::valuesAfter(const RowChange& change) const {
  Values values;
  values.reserve(columns_.size());
  for (const std::string_view field : fieldsAfter(change)) values.push_back(valueIn(field));
  values.emplace_back(std::to_string(change.version));
  if (lastVersionWithoutAdded_)
    values.push_back(change.version > lastVersionWithoutAdded_ ? values.back() : std::nullopt);
  return values;
}

StagedTable ExpectedTable::stage(std::span<const RowChange> changes, std::span<const std::string> columns,
                                 const std::string& path, const Job& job) const {
  const StagedTable& source = source_.table();
  StagedTable table{.name = baseName(path), .path = path, .hasLineEnds = source.hasLineEnds};
  std::vector<size_t> places;
  for (size_t place = 0; place < columns_.size(); ++place) {
    const bool isOfSource = place < source.columns.size();
    if (isOfSource && !columns.empty() && std::ranges::count(columns, columns_[place].name) == 0) continue;
    places.push_back(place);
    table.columns.push_back(columns_[place]);
  }
  table.columns.push_back({kChangeColumn});
  const bool hasAllValues = std::ranges::all_of(table.columns, &std::string::empty, &Column::nativeType);
  table.hash = hashBytes(columnList(table.columns), hasAllValues ? 0 : source.hash);
  StagedWriter file(table);
  std::string line;
  for (const RowChange& change : changes) {
    job.checkpoint();
    const std::vector<std::string_view> fields = fieldsAfter(change);
    line.clear();
    for (const size_t place : places) {
      if (place >= fields.size()) {
        line += std::to_string(change.version);
      } else if (columns_[place].nativeType.empty()) {
        line += fields[place];
      } else {
        line += std::to_string(changes_[place] ? change.valuesFrom : change.row);
      }
      line += ',';
    }
    file.addRow(line += change.deletes ? "delete\n" : "upsert\n");
  }
  file.commit();
  return table;
}

}  // namespace limno
