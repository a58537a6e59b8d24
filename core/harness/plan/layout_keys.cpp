#include "harness/plan/layout_keys.h"

#include <algorithm>
#include <set>

#include "harness/plan/budget.h"
#include "harness/plan/plan_writer.h"
#include "tables/sql_names.h"

namespace limno {
namespace {

void checkFileSize(const std::string& text) {
  if (const double bytes = bytesIn(text).value_or(0); bytes < 1e4 || bytes > 1e11)
    throw InputError(phrase("'file_size' takes a size from 10 kB to 100 GB, as in \"128 MB\""));
}

// A column may be given as in its file.
void usePlainNames(const TomlTable& entry, Layout& layout) {
  const auto makePlain = [&](const char* key, ColumnNames& names) {
    std::set<std::string> seen;
    for (std::string& name : names) {
      name = plainSqlName(name);
      if (!seen.insert(name).second) entry.fail(key, phrase("'{}' lists {} twice", key, name));
    }
  };
  for (ColumnNames& index : layout.indexes) makePlain("indexes", index);
  makePlain("sort_by", layout.sortBy);
  layout.bucketBy = plainSqlName(layout.bucketBy);
  for (std::string& partition : layout.partitionBy) partition = parsePartition(partition).text(plainSqlName);
}

}  // namespace

std::vector<Key> layoutKeys(Layout& layout) {
  const Key::Custom indexes{
      [&](const TomlTable& table, const std::string&) { table.readLists("indexes", layout.indexes); },
      [&](PlanWriter& out) { out.key("indexes", layout.indexes); }};
  return {
      {.name = "indexes",
       .value = indexes,
       .isWritten = !layout.indexes.empty(),
       .help = "A list of indexes, each a list of columns, as in `[[\"customer\", \"day\"], [\"shop\"]]`."},
      {.name = "partition_by",
       .value = &layout.partitionBy,
       .check = parsePartition,
       .isWritten = !layout.partitionBy.empty(),
       .help = "Columns, or the `year()`, `month()`, `day()` or `hour()` of one, as in `[\"region\", "
               "\"month(day)\"]`."},
      {.name = "sort_by",
       .value = &layout.sortBy,
       .isWritten = !layout.sortBy.empty(),
       .help = "The columns in whose ascending order the rows are written."},
      {.name = "buckets",
       .value = &layout.buckets,
       .range = {0, kMostBuckets},
       .help = "In place of the set-up's. A table with `partition_by` or `sort_by` has none unless it names "
               "them."},
      {.name = "bucket_by",
       .value = &layout.bucketBy,
       .help = "The column that is hashed, in place of the key's first. Alone, it gives 16 buckets."},
      {.name = "compression",
       .value = &layout.compression,
       .choices = {"uncompressed", "snappy", "gzip", "zstd"},
       .help = "Of its Parquet files."},
      {.name = "file_size",
       .value = &layout.fileSize,
       .check = checkFileSize,
       .help = "The size at which a writer starts another file, as in `\"128 MB\"`."}};
}

Key::Custom layoutsKey(Layouts& layouts) {
  const auto read = [&layouts](const TomlTable& setup, const std::string& planPath) {
    Layout any;
    for (const auto& [table, entry] : setup.namedTables("layout", namesOf(layoutKeys(any)))) {
      Layout& layout = layouts[table == kEveryTable ? table : plainSqlName(table)];
      readKeys(layoutKeys(layout), entry, planPath);
      usePlainNames(entry, layout);
      if (table == kEveryTable &&
          layout != Layout{.compression = layout.compression, .fileSize = layout.fileSize})
        entry.fail("", phrase("the layout for every table takes only 'compression' and 'file_size'"));
    }
    std::erase_if(layouts, [](const auto& named) { return named.second == Layout(); });
  };
  return {read, [&layouts](PlanWriter& out) {
            for (auto& [table, layout] : layouts)
              writeKeysUnder(tomlKey({"layout", table}), layoutKeys(layout), out);
          }};
}

std::string layoutsText(Layouts layouts) {
  return keyText({.value = layoutsKey(layouts)});
}

}  // namespace limno
