#include "drivers/spark/table_writing.h"

#include <algorithm>

#include "harness/driver.h"
#include "text/strings.h"

namespace limno {

std::string whyNoSparkLayout(const Setup& setup, const Layout& layout) {
  const TableFormat& format = tableFormat(formatOf(setup));
  if (!format.layout.hasOwnOrder &&
      std::ranges::any_of(layout.partitions(), [](const Partition& one) { return !one.transform.empty(); }))
    return phrase("{} partitions only by whole columns; iceberg has transforms such as month()", format.name);
  if (format.bucketing != nullptr && !format.layout.sortsBuckets && layout.namedBuckets() > 0 &&
      !layout.sortBy.empty())
    return phrase("{} takes either 'sort_by' or 'buckets'", format.name);
  if (format.name == "hudi" && !layout.bucketBy.empty()) return phrase("hudi hashes only a table's key");
  std::vector<std::string> keys{"partition_by", "sort_by", "compression"};
  if (format.bucketing != nullptr) keys.emplace_back("buckets");
  if (!format.layout.fileSizeProperty.empty()) keys.emplace_back("file_size");
  return whyNotAmong(keys, layout, format.name);
}

TableClauses clausesFor(const Setup& setup, const StagedTable& table) {
  const TableFormat& format = tableFormat(formatOf(setup));
  const Layout layout = layoutOf(setup.layouts, table.name);
  const Bucketing bucketing = bucketingOf(setup, table);
  TableClauses clauses = format.bucketing != nullptr && bucketing.buckets > 0
                             ? format.bucketing(bucketing, layout.sortBy)
                             : TableClauses();
  for (ptrdiff_t place = 0; const Partition& partition : layout.partitions())
    clauses.partitions.insert(clauses.partitions.begin() + place++, partition.text(sparkName));
  if (!layout.compression.empty() && !format.layout.compressionProperty.empty())
    clauses.properties.emplace(format.layout.compressionProperty, layout.compression);
  if (const std::optional<uint64_t> bytes = layout.fileBytes())
    clauses.properties.emplace(format.layout.fileSizeProperty, std::to_string(*bytes));
  return clauses;
}

std::vector<std::string> writingStatements(const Setup& setup, const StagedTable& table,
                                           const std::string& name, const std::string& view) {
  const TableFormat& format = tableFormat(formatOf(setup));
  const Layout layout = layoutOf(setup.layouts, table.name);
  const std::string create =
      fmt::format("CREATE TABLE {} USING {} {} AS ", name, format.name, clausesFor(setup, table).text(setup));
  const std::string rows =
      "SELECT * FROM " + view + (table.mostRows ? fmt::format(" LIMIT {}", *table.mostRows) : "");
  if (format.layout.hasOwnOrder) {
    if (layout.sortBy.empty()) return {create + rows};
    return {fmt::format("{}SELECT * FROM {} LIMIT 0", create, view),
            fmt::format("ALTER TABLE {} WRITE ORDERED BY {}", name, nameList(layout.sortBy, '`')),
            fmt::format("INSERT INTO {} {}", name, rows)};
  }
  // Without this order, each task would write a file into each partition.
  ColumnNames order;
  for (const Partition& partition : layout.partitions()) order.push_back(partition.column);
  order.insert(order.end(), layout.sortBy.begin(), layout.sortBy.end());
  return {create +
          (order.empty() ? rows : fmt::format("SELECT * FROM ({}) ORDER BY {}", rows, nameList(order, '`')))};
}

}  // namespace limno
