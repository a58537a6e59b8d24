#include "drivers/trino/inserts.h"

#include <utility>

#include "capabilities/sql_engine.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

std::string trinoType(ColumnType type) {
  return type.kind == Kind::Timestamp ? "timestamp(6)" : type.name();
}

std::string literalOf(const Cell& cell, ColumnType type) {
  if (cell.isEmpty()) return "NULL";
  switch (type.kind) {
    case Kind::Varchar:
      return quotedText(cell.text);
    case Kind::Boolean:
    case Kind::Integer:
    case Kind::Bigint:
      return std::string(cell.text);
    default:
      return (type.kind == Kind::Decimal ? "decimal" : type.name()) + " " + quotedText(cell.text);
  }
}

std::string layoutClause(const Setup& setup, const StagedTable& table) {
  const Layout layout = layoutOf(setup.layouts, table.name);
  std::vector<std::string> partitions;
  for (const Partition& partition : layout.partitions())
    partitions.push_back(quotedText(partition.text(quotedName)));
  if (const auto [key, buckets] = bucketingOf(setup, table); buckets > 0)
    partitions.push_back(quotedText(fmt::format("bucket({}, {})", quotedName(key.front()), buckets)));
  ColumnNames order = layout.sortBy;
  for (std::string& column : order) column = quotedText(quotedName(column));
  std::vector<std::string> properties;
  if (!partitions.empty()) properties.push_back("partitioning = ARRAY[" + joined(partitions, ", ") + "]");
  if (!order.empty()) properties.push_back("sorted_by = ARRAY[" + joined(order, ", ") + "]");
  return properties.empty() ? "" : " WITH (" + joined(properties, ", ") + ")";
}

}  // namespace

void loadByInserts(TrinoClient& client, const StagedTable& given, const Setup& setup, const Job& job) {
  constexpr size_t kLongestStatement = 500'000;  // half of Trino's default limit
  const StagedTable table = asCsv(given);
  const std::string name = quotedName(table.name);
  client.query(
      fmt::format("CREATE TABLE {} ({}){}", name, columnList(table, trinoType), layoutClause(setup, table)),
      job);
  std::string rows;
  int statements = 0;
  const auto insert = [&] {
    client.query(fmt::format("INSERT INTO {} VALUES {}", name, std::exchange(rows, {})), job);
    ++statements;
  };
  readStagedRows(table, job, [&](std::span<const Cell> cells) {
    rows += rows.empty() ? "(" : ",(";
    for (size_t i = 0; i < cells.size(); ++i)
      rows.append(literalOf(cells[i], table.columns[i].type)) += i + 1 < cells.size() ? ',' : ')';
    if (rows.size() > kLongestStatement) insert();
  });
  if (!rows.empty()) insert();
  // Each INSERT has left small files of its own, which this statement merges.
  if (statements > 1) client.query(fmt::format("ALTER TABLE {} EXECUTE optimize", name), job);
}

}  // namespace limno
