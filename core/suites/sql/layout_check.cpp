#include "suites/sql/layout_check.h"

#include "base/error.h"
#include "text/strings.h"

namespace limno {
namespace {

void checkLayout(const Layout& layout, const StagedTable& table) {
  if (layout.namedBuckets() > 0 && layout.bucketBy.empty() && table.key.empty())
    throw InputError(phrase("the table '{}' has no key, so its 'buckets' need 'bucket_by'", table.name));
  // Only the engine knows the columns of Parquet files that DuckDB has not seen.
  if (table.origins.empty()) return;
  const auto originOf = [&](const std::string& column) -> const ColumnOrigin& {
    return table
        .origins[placeOfName(column, namesOf(table.origins),
                             phrase("the table '{}' has no column '{}'", table.name, excerpt(column)))];
  };
  for (const ColumnNames& index : layout.indexes) std::ranges::for_each(index, originOf);
  std::ranges::for_each(layout.sortBy, originOf);
  if (!layout.bucketBy.empty()) originOf(layout.bucketBy);
  for (const auto& [column, transform] : layout.partitions()) {
    const std::string& typeName = originOf(column).type;
    const ColumnType type = typeNamed(typeName).value_or(ColumnType());
    if (transform == "hour" ? type.kind != ColumnType::Kind::Timestamp : !transform.empty() && !type.isTime())
      throw InputError(phrase("{}.{} has no {}, as it is {}", table.name, column, transform, typeName));
  }
}

}  // namespace

void checkLayouts(const Setup& setup, const std::vector<StagedTable>& tables) {
  try {
    for (const auto& [name, layout] : setup.layouts) {
      if (name != kEveryTable)
        checkLayout(
            layout,
            tables[placeOfName(name, namesOf(tables), phrase("there is no table '{}'", excerpt(name)))]);
    }
  } catch (const InputError& error) {
    throw InputError(phrase("in the layout of '{}', {}", excerpt(setup.name), error.what()));
  }
}

}  // namespace limno
