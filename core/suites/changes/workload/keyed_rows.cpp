#include "suites/changes/workload/keyed_rows.h"

#include <algorithm>

#include "base/hash.h"
#include "base/units.h"
#include "search/generate/generators.h"
#include "suites/changes/workload/write_sequence.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr uint32_t kRowsBetweenCheckpoints = 4096;

// Returns the position of the first `mark` outside quotes, or the end of the text.
size_t findMark(std::string_view text, size_t from, char mark) {
  for (bool quoted = false; from < text.size() && (quoted || text[from] != mark); ++from)
    quoted = quoted != (text[from] == '"');
  return from;
}

}  // namespace

KeyedRows::KeyedRows(StagedTable table, const Job& job) : table_(std::move(table)), file_(table_.path) {
  for (const char* name : {kVersionColumn, kChangeColumn, kAddedColumn, kRenamedColumn}) {
    if (std::ranges::count(table_.columns, name, &Column::name) > 0)
      throw InputError(phrase("the table has a column '{}', but Limno needs that name itself", name));
  }
  if (table_.rows == 0) throw InputError(phrase("the table has no rows"));
  if (table_.rows > kLargestGeneratedScale)
    throw InputError(phrase("the table has more than {} rows; take fewer with 'scales'",
                            formatCount(kLargestGeneratedScale)));
  for (const std::string& name : table_.key)
    keyColumns_.push_back(std::ranges::find(table_.columns, name, &Column::name) - table_.columns.begin());
  for (size_t at = 0; at < file_.bytes().size();) {
    if (starts_.size() % kRowsBetweenCheckpoints == 0) job.checkpoint();
    at = starts_.emplace_back(findMark(file_.bytes(), at, '\n') + 1);
  }
  checkKeys(job);
  facts_ = surveyColumns(table_, job);
}

std::vector<std::string_view> KeyedRows::fieldsOf(uint32_t row) const {
  const std::string_view line = file_.bytes().substr(starts_[row], starts_[row + 1] - starts_[row] - 1);
  std::vector<std::string_view> fields;
  fields.reserve(table_.columns.size());
  for (size_t at = 0; at <= line.size(); at += fields.back().size() + 1)
    fields.push_back(line.substr(at, findMark(line, at, ',') - at));
  return fields;
}

std::vector<std::string> KeyedRows::keyOf(uint32_t row) const {
  const std::vector<std::string_view> fields = fieldsOf(row);
  std::vector<std::string> key;
  for (const size_t column : keyColumns_) {
    std::optional<std::string> value = valueIn(fields[column]);
    if (!value)
      throw InputError(phrase("row {} of the table has no value in its key column '{}'", row + 1,
                              table_.columns[column].name));
    // To an engine, -0 and 0 are one number.
    const bool isZero = *value == "-0" && table_.columns[column].type.kind != ColumnType::Kind::Varchar;
    key.push_back(isZero ? "0" : std::move(*value));
  }
  return key;
}

void KeyedRows::checkKeys(const Job& job) const {
  std::vector<std::pair<uint64_t, uint32_t>> hashes;
  hashes.reserve(size());
  for (uint32_t row = 0; row < size(); ++row) {
    if (row % kRowsBetweenCheckpoints == 0) job.checkpoint();
    uint64_t hash = 0;
    for (const std::string& value : keyOf(row)) hash = hashBytes(value, hash);
    hashes.emplace_back(hash, row);
  }
  std::ranges::sort(hashes);
  const auto twins = std::ranges::adjacent_find(hashes, [&](const auto& one, const auto& next) {
    return one.first == next.first && keyOf(one.second) == keyOf(next.second);
  });
  if (twins == hashes.end()) return;
  throw InputError(phrase("the key ({}) is not unique: rows {} and {} both have '{}'",
                          joined(table_.key, ", "), twins->second + 1, std::next(twins)->second + 1,
                          excerpt(joined(keyOf(twins->second), ", "))));
}

std::optional<std::string> valueIn(std::string_view field) {
  if (field.empty()) return {};
  if (field.front() != '"') return std::string(field);
  return undoubledQuotes(field.substr(1, field.size() - 2));
}

}  // namespace limno
