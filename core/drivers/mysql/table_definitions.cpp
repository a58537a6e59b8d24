#include "drivers/mysql/table_definitions.h"

#include <algorithm>

#include "base/phrase.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

using Kind = ColumnType::Kind;

std::string literalText(std::string_view text) {
  return quotedTextFor(SqlQuoting::Spark, text);
}

size_t placeIn(const StagedTable& table, const std::string& column) {
  return std::ranges::find(table.columns, column, &Column::name) - table.columns.begin();
}

// StarRocks demands that a primary key's columns come first, and takes only some types for them.
bool canBePrimaryKey(const StagedTable& table, const std::vector<ColumnFacts>& facts) {
  constexpr size_t kLongestKey = 128;
  size_t bytes = 0;
  for (size_t i = 0; i < table.key.size(); ++i) {
    const Kind kind = table.columns[i].type.kind;
    if (table.columns[i].name != table.key[i] || facts[i].hasNull || kind == Kind::Double ||
        kind == Kind::Decimal)
      return false;
    bytes += kind == Kind::Varchar ? facts[i].longestBytes + 2 : sizeof(int64_t);
  }
  return !table.key.empty() && bytes <= kLongestKey;
}

}  // namespace

std::string mysqlName(std::string_view name) {
  return enclosedIn(name, '`');
}

std::string mysqlLiteral(std::string_view value, ColumnType type) {
  return type.kind == Kind::Varchar || type.kind == Kind::Double || type.isTime() ? literalText(value)
                                                                                  : std::string(value);
}

std::string createMysqlTable(const StagedTable& table, const std::vector<ColumnFacts>& facts,
                             const std::string& collation) {
  std::vector<std::string> columns;
  for (const auto& [name, type, nativeType] : table.columns) {
    const ColumnFacts& column = facts[columns.size()];
    std::string own = type.kind == Kind::Timestamp ? "datetime(6)" : type.name();
    if (type.kind == Kind::Varchar)
      own = column.longestBytes > kLongestShortText
                ? "longtext"
                : fmt::format("varchar({})", std::max<size_t>(1, column.longestBytes));
    columns.push_back(fmt::format("{} {}{}", mysqlName(name), own, column.hasNull ? "" : " NOT NULL"));
  }
  return fmt::format("CREATE TABLE {} ({}) CHARACTER SET utf8mb4 COLLATE {}", mysqlName(table.name),
                     joined(columns, ", "), collation);
}

std::string mysqlIndexColumns(const ColumnNames& index, const StagedTable& table,
                              const std::vector<ColumnFacts>& facts) {
  std::vector<std::string> parts;
  for (const std::string& column : index)
    parts.push_back(mysqlName(column) +
                    (facts.at(placeIn(table, column)).longestBytes > kLongestShortText ? "(100)" : ""));
  return joined(parts, ", ");
}

std::string createStarRocksTable(const StagedTable& table, const std::vector<ColumnFacts>& facts,
                                 const Layout& layout, const std::map<std::string, std::string>& properties) {
  std::vector<std::string> columns;
  for (const auto& [name, type, nativeType] : table.columns) {
    const ColumnFacts& column = facts[columns.size()];
    std::string own = type.kind == Kind::Timestamp ? "datetime"
                      : type.kind == Kind::Integer ? "int"
                                                   : type.name();
    if (type.kind == Kind::Varchar)
      own = fmt::format("varchar({})", std::max<size_t>(1, column.longestBytes));
    columns.push_back(fmt::format("{} {}{}", mysqlName(name), own, column.hasNull ? "" : " NOT NULL"));
  }
  std::string sql = fmt::format("CREATE TABLE {} ({})", mysqlName(table.name), joined(columns, ", "));
  // The columns that partition or hash a primary-key table must be part of its key.
  const auto isInKey = [&](const std::string& column) { return std::ranges::count(table.key, column) > 0; };
  const std::vector<Partition> partitions = layout.partitions();
  const bool isPrimary = canBePrimaryKey(table, facts) &&
                         std::ranges::all_of(partitions, isInKey, &Partition::column) &&
                         (layout.bucketBy.empty() || isInKey(layout.bucketBy));
  if (isPrimary) sql += fmt::format(" PRIMARY KEY ({})", nameList(table.key, '`'));
  std::vector<std::string> parts;
  parts.reserve(partitions.size());
  for (const auto& [column, transform] : partitions)
    parts.push_back(transform.empty() ? mysqlName(column)
                                      : fmt::format("date_trunc('{}', {})", transform, mysqlName(column)));
  if (!parts.empty()) sql += " PARTITION BY " + joined(parts, ", ");
  if (const std::string hashed =
          layout.bucketBy.empty() && !table.key.empty() ? table.key.front() : layout.bucketBy;
      !hashed.empty())
    sql += fmt::format(" DISTRIBUTED BY HASH ({}){}", mysqlName(hashed),
                       layout.namedBuckets() > 0 ? fmt::format(" BUCKETS {}", layout.namedBuckets()) : "");
  if (!layout.sortBy.empty()) sql += fmt::format(" ORDER BY ({})", nameList(layout.sortBy, '`'));
  std::vector<std::string> pairs;
  pairs.reserve(properties.size());
  for (const auto& [name, value] : properties)
    pairs.push_back(literalText(name) + " = " + literalText(value));
  return pairs.empty() ? sql : fmt::format("{} PROPERTIES ({})", sql, joined(pairs, ", "));
}

}  // namespace limno
