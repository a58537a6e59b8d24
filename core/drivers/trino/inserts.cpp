#include "drivers/trino/inserts.h"

#include "capabilities/sql_engine.h"
#include "drivers/common/row_loading.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

std::string trinoType(ColumnType type) {
  return type.kind == Kind::Timestamp ? "timestamp(6)" : type.name();
}

std::string literalOf(std::string_view value, ColumnType type) {
  switch (type.kind) {
    case Kind::Varchar:
      return quotedText(value);
    case Kind::Boolean:
    case Kind::Integer:
    case Kind::Bigint:
      return std::string(value);
    default:
      return (type.kind == Kind::Decimal ? "decimal" : type.name()) + " " + quotedText(value);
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
  const StagedTable table = asCsv(given);
  const std::string name = quotedName(table.name);
  client.query(fmt::format("CREATE TABLE {} ({}){}", name, columnList(table.columns, trinoType),
                           layoutClause(setup, table)),
               job);
  int statements = 0;
  insertRows(
      table, name, literalOf,
      [&](const std::string& statement) {
        client.query(statement, job);
        ++statements;
      },
      job);
  // Each INSERT has left small files of its own, which this statement merges.
  if (statements > 1) client.query(fmt::format("ALTER TABLE {} EXECUTE optimize", name), job);
}

}  // namespace limno
