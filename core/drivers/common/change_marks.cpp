#include "drivers/common/change_marks.h"

#include <algorithm>

#include "text/strings.h"

namespace limno {
namespace {

bool isIn(const ColumnNames& names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

// StarRocks demands that a key's columns come first.
ColumnNames withKeyFirst(const TableShape& shape) {
  ColumnNames names = shape.key;
  for (const Column& column : shape.columns) {
    if (!isIn(shape.key, column.name)) names.push_back(column.name);
  }
  return names;
}

std::string definitionsOf(const ColumnNames& names, const TableShape& shape, const ChangeDialect& dialect) {
  std::vector<std::string> definitions;
  for (const std::string& name : names) {
    const auto column = std::ranges::find(shape.columns, name, &Column::name);
    const ColumnFacts& facts = shape.facts.at(column - shape.columns.begin());
    // A library takes the types from the files, so its SQL needs no names for them.
    const bool isNamed = column->nativeType.empty() || dialect.has("type struct");
    std::string type = isNamed ? dialect.typeOf(*column, facts.longestBytes) : "";
    if (isIn(shape.key, name)) type = dialect.expression("type key", {{"{type}", type}});
    if (facts.hasNull && dialect.has("type nullable"))
      type = dialect.expression("type nullable", {{"{type}", type}});
    definitions.push_back(dialect.name(name) + " " + type);
  }
  return joined(definitions, ", ");
}

}  // namespace

SqlPlaceholders changeMarks(const std::string& table, const TableShape& shape, const Setup& setup,
                            const ChangeDialect& dialect) {
  const ColumnNames columns = namesOf(shape.columns);
  ColumnNames assigned;
  std::vector<std::string> merged;
  for (const std::string& name : columns) {
    const bool changes = name == kVersionColumn ||
                         (shape.partial.empty() ? !isIn(shape.key, name) : isIn(shape.partial, name));
    if (changes) assigned.push_back(name);
    merged.push_back((changes ? "source." : "target.") + dialect.name(name));
  }
  ColumnNames few = shape.key;
  if (setup.has("partition_by") && !isIn(few, setup.option("partition_by")))
    few.push_back(setup.option("partition_by"));
  few.insert(few.end(), assigned.begin(), assigned.end());
  const std::string grouped = dialect.name(setup.option("materialized_view"));
  SqlPlaceholders marks{
      {"{table}", table},
      {"{current}", table + "_current"},
      {"{pending}", table + "_pending"},
      {"{view}", table + "_view"},
      {"{definitions}", definitionsOf(columns, shape, dialect)},
      {"{key_first_definitions}", definitionsOf(withKeyFirst(shape), shape, dialect)},
      {"{key_first_columns}", dialect.eachName(withKeyFirst(shape))},
      {"{columns}", dialect.eachName(columns)},
      {"{source_columns}", dialect.eachName(columns, "source.{0}")},
      {"{merged_columns}", joined(merged, ", ")},
      {"{few_columns}", dialect.eachName(few)},
      {"{key}", dialect.eachName(shape.key)},
      {"{same_key}", dialect.eachName(shape.key, "target.{0} = source.{0}", " AND ")},
      {"{same_key_as_table}", dialect.eachName(shape.key, table + ".{0} = source.{0}", " AND ")},
      {"{assignments}", dialect.eachName(assigned, "target.{0} = source.{0}")},
      {"{updates}", dialect.eachName(assigned, "{0} = source.{0}")},
      {"{renamed}", dialect.name(shape.renamed)},
      {"{cluster_by}", dialect.name(setup.option("cluster_by"))},
      {"{indexed}", dialect.name(setup.option("secondary_index"))},
      {"{grouped}", grouped},
      {"{rollup}", rollupSql(grouped, table)}};
  marks["{last_pending}"] = dialect.expression(
      "last changes", {{"{changes}", marks.at("{pending}")}, {"{key}", marks.at("{key}")}});
  marks["{deferred_rows}"] = dialect.expression("deferred rows", marks);
  return marks;
}

std::string rollupSql(const std::string& quotedColumn, const std::string& rows) {
  return fmt::format("SELECT {0}, count(*) AS limno_rows, sum({1}) AS limno_versions FROM {2} GROUP BY {0}",
                     quotedColumn, kVersionColumn, rows);
}

}  // namespace limno
