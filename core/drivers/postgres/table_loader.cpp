#include "drivers/postgres/table_loader.h"

#include <algorithm>

#include "harness/engine_error.h"
#include "tables/sql/tokens.h"
#include "text/strings.h"

namespace limno {
namespace {

// Dropping a partition takes several locks, of which a server has 6,400 by default.
constexpr int kMostPartitions = 500;
constexpr const char* kRawRows = R"("raw rows")";
// The number comes first, as PostgreSQL cuts off a long name.
constexpr std::string_view kAfterPartitionNumber = " of ";

struct Partitioning {
  std::string clause;
  std::vector<std::string> bounds;
};

Partitioning byHash(const std::string& column, int buckets) {
  Partitioning partitioning{fmt::format("HASH ({})", quotedName(column))};
  for (int bucket = 0; bucket < buckets; ++bucket)
    partitioning.bounds.push_back(fmt::format("FOR VALUES WITH (MODULUS {}, REMAINDER {})", buckets, bucket));
  return partitioning;
}

Partitioning byValues(PostgresConnection& session, const Partition& partition, const Job& job) {
  const std::string column = quotedName(partition.column);
  const bool isRange = !partition.transform.empty();
  const std::string value =
      isRange ? fmt::format("date_trunc('{}', {}::timestamp)", partition.transform, column) : column;
  const std::string bound =
      isRange ? fmt::format("format('FOR VALUES FROM (%L) TO (%L)', part, part + interval '1 {}')",
                            partition.transform)
              : "format('FOR VALUES IN (%L)', part)";
  Partitioning partitioning{fmt::format("{} ({})", isRange ? "RANGE" : "LIST", column)};
  session.execute(fmt::format("SELECT CASE WHEN part IS NULL THEN 'DEFAULT' ELSE {} END FROM (SELECT "
                              "DISTINCT {} AS part FROM {}) AS parts LIMIT {}",
                              bound, value, kRawRows, kMostPartitions + 1),
                  {}, job, [&](const Row& row) { partitioning.bounds.push_back(row.text(0)); });
  if (partitioning.bounds.size() > kMostPartitions)
    throw EngineError(
        phrase("'{}' would make more than {} partitions", partition.text(quotedName), kMostPartitions));
  return partitioning;
}

void createPartitioned(PostgresConnection& session, const StagedTable& table, const Layout& layout,
                       const Job& job) {
  const auto [clause, bounds] =
      layout.partitionBy.empty()
          ? byHash(layout.bucketBy.empty() ? table.key.at(0) : layout.bucketBy, layout.namedBuckets())
          : byValues(session, layout.partitions().front(), job);
  const std::string name = quotedName(table.name);
  session.execute(fmt::format("CREATE TABLE {} (LIKE {}) PARTITION BY {}", name, kRawRows, clause), {}, job);
  for (int number = 1; const std::string& bound : bounds) {
    const std::string partition =
        quotedName(fmt::format("{}{}{}", number++, kAfterPartitionNumber, table.name));
    session.execute(fmt::format("CREATE UNLOGGED TABLE {} PARTITION OF {} {}", partition, name, bound), {},
                    job);
  }
}

}  // namespace

std::string whyNoPostgresLayout(const Setup& /*setup*/, const Layout& layout) {
  if (layout.partitionBy.size() + (layout.namedBuckets() > 0 ? 1 : 0) > 1)
    return phrase("postgres takes either one column under 'partition_by', or 'buckets'");
  if (layout.namedBuckets() > kMostPartitions)
    return phrase("postgres takes at most {} buckets", kMostPartitions);
  return whyNotAmong({"indexes", "partition_by", "sort_by", "buckets"}, layout, "postgres");
}

void loadIntoPostgres(PostgresConnection& session, const StagedTable& table, const Layout& layout,
                      const std::string& textType, const Job& job) {
  const auto run = [&](const std::string& sql) { session.execute(sql, {}, job); };
  const auto postgresType = [&](ColumnType type) {
    if (type.kind == ColumnType::Kind::Varchar) return textType;
    return type.kind == ColumnType::Kind::Double ? "double precision" : type.name();
  };
  const std::string name = quotedName(table.name);
  const bool isPartitioned = !layout.partitionBy.empty() || layout.namedBuckets() > 0;
  const std::string copied = isPartitioned || !layout.sortBy.empty() ? kRawRows : name;
  run(fmt::format("CREATE UNLOGGED TABLE {} ({})", copied, columnList(table.columns, postgresType)));
  session.copyInto(copied, table.path, job);
  if (copied != name) {
    isPartitioned ? createPartitioned(session, table, layout, job)
                  : run(fmt::format("CREATE UNLOGGED TABLE {} (LIKE {})", name, copied));
    run(fmt::format("INSERT INTO {} SELECT * FROM {}{}", name, copied,
                    layout.sortBy.empty() ? "" : " ORDER BY " + nameList(layout.sortBy)));
    run("DROP TABLE " + copied);
  }
  for (const std::string& columns : indexLists(table, layout.indexes))
    run(fmt::format("CREATE INDEX ON {} ({})", name, columns));
  run("VACUUM ANALYZE " + name);
}

std::string tableOfPartition(const std::string& name) {
  const size_t end = name.find(kAfterPartitionNumber);
  return end != kNowhere && parseWholeNumber(name.substr(0, end))
             ? name.substr(end + kAfterPartitionNumber.size())
             : name;
}

}  // namespace limno
