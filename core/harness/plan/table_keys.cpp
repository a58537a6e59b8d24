#include "harness/plan/table_keys.h"

#include <algorithm>

#include "harness/plan/plan_writer.h"
#include "tables/layout/table_layout.h"
#include "tables/sql_names.h"
#include "tables/values/date_text.h"

namespace limno {
namespace {

constexpr Key::Range kSkippedLines{0, 1000};

// A name may be given as in the file, but for its case.
void checkTableName(const std::string& name) {
  checkPlainName(foldedName(name));
}

TableSource readTableEntry(const TomlTable& entry, const std::string& planPath, bool needsName) {
  TableSource table;
  if (needsName && !entry.has("name")) entry.fail("name", phrase("a [[table]] needs a 'name'"));
  entry.read("name", table.name, checkTableName);
  table.name = foldedName(table.name);
  entry.read("source", table.paths);
  for (std::string& path : table.paths) path = pathInPlan(path, planPath);
  std::vector<std::string> columns;
  entry.read("columns", columns, [&](const std::string& declaration) {
    Column column = parseColumn(declaration);
    if (std::ranges::count(table.columns, column.name, &Column::name) > 0)
      throw InputError(phrase("'{}' lists {} twice", "columns", column.name));
    table.columns.push_back(std::move(column));
  });
  entry.read("key", table.key);
  std::ranges::transform(table.key, table.key.begin(), plainSqlName);
  readKeys(readingKeys(table), entry, planPath);
  return table;
}

void writeTableEntry(TableSource table, PlanWriter& out) {
  out.heading("[[table]]");
  out.keyIfSet("name", table.name);
  out.paths("source", table.paths);
  std::vector<std::string> columns;
  columns.reserve(table.columns.size());
  for (const Column& column : table.columns) columns.push_back(column.name + " " + column.type.name());
  if (!columns.empty()) out.key("columns", columns);
  if (!table.key.empty()) out.key("key", table.key);
  for (const Key& key : readingKeys(table)) writeKey(key, out);
}

}  // namespace

std::vector<Key> readingKeys(TableSource& table) {
  const auto checkSeparator = [](const std::string& text) {
    if (text.size() != 1 || text == "\"" || text == "\\")
      throw InputError(phrase("'separator' must be one ASCII character, such as \";\" or \"\\t\""));
  };
  return {
      {.name = "header",
       .value = &table.header,
       .help = phrase("Whether the first row names the columns."),
       .title = phrase("First row is a header")},
      {.name = "sheet",
       .value = &table.sheet,
       .help = phrase("The sheet of an Excel workbook."),
       .title = phrase("Sheet")},
      {.name = "encoding",
       .value = &table.encoding,
       .help = phrase("Such as `\"Shift_JIS\"` or `\"windows-1251\"`."),
       .title = phrase("Encoding"),
       .placeholder = phrase("Detected")},
      {.name = "separator",
       .value = &table.separator,
       .check = checkSeparator,
       .help = phrase("One character, such as `\";\"` or `\"\\t\"`; `\"\\n\"` for a file with one column."),
       .title = phrase("Separator"),
       .placeholder = phrase("Detected")},
      {.name = "quotes",
       .value = &table.quotes,
       .help = phrase("`false` if a `\"` at the start of a field is part of its text."),
       .title = phrase("Fields may be quoted")},
      {.name = "escape",
       .value = &table.escape,
       .choices = {kEscapeNames.begin(), kEscapeNames.end()},
       .help =
           phrase("Where a backslash is an escape: nowhere, as `\\\"` within quotes, or also as `\\t` and "
                  "`\\n` in any field."),
       .title = phrase("Backslash escapes")},
      {.name = "skip_first",
       .value = &table.skipFirst,
       .range = kSkippedLines,
       .help = phrase("The number of lines above the table."),
       .title = phrase("Lines above the table"),
       .placeholder = phrase("Detected")},
      {.name = "skip_last",
       .value = &table.skipLast,
       .range = kSkippedLines,
       .help = phrase("The number of rows below the table, without empty ones."),
       .title = phrase("Rows below the table"),
       .placeholder = phrase("Detected")},
      {.name = "null",
       .value = &table.nulls,
       .isWritten = !table.nulls.empty(),
       .help = phrase("The texts that mean NULL in every column, such as `[\"NA\", \"-\"]`."),
       .title = phrase("Texts for NULL"),
       .placeholder = phrase("Detected")},
      {.name = "decimal_mark",
       .value = &table.decimalMark,
       .choices = {".", ","},
       .help = phrase("The other one may group thousands."),
       .title = phrase("Decimal mark")},
      {.name = "date_order",
       .value = &table.dateOrder,
       .choices = {kDateOrderNames.begin(), kDateOrderNames.end()},
       .help = phrase("Whether 01/02/03 has the day, the month or the year first."),
       .title = phrase("Order in dates")},
      {.name = "formats",
       .value = &table.formats,
       .help = phrase("A pattern of `strptime` for a column's dates, as in `formats.day = \"%d%m%Y\"`."),
       .title = phrase("Date patterns"),
       .placeholder = phrase("column = %d%m%Y, one a line")}};
}

Key::Custom tablesKey(std::vector<TableSource>& tables, bool isOnlyTable) {
  const auto read = [&tables, isOnlyTable](const TomlTable& top, const std::string& planPath) {
    TableSource any;
    std::vector<std::string> known = namesOf(readingKeys(any));
    known.emplace_back("columns");
    if (!isOnlyTable) known.insert(known.end(), {"name", "source", "key"});
    for (const TomlTable& entry : top.tables("table", known)) {
      TableSource source = readTableEntry(entry, planPath, !isOnlyTable);
      if (isOnlyTable && !tables.empty()) entry.fail("", phrase("this suite has only one table"));
      if (std::ranges::count(tables, source.name, &TableSource::name) > 0)
        entry.fail("name", phrase("two tables are called '{}'", source.name));
      tables.push_back(std::move(source));
    }
  };
  return {read, [&tables](PlanWriter& out) {
            for (const TableSource& table : tables) writeTableEntry(table, out);
          }};
}

std::string tableKeysText(std::vector<TableSource> tables) {
  std::erase_if(tables, [](const TableSource& table) { return table == TableSource{table.name}; });
  return keyText({.name = "table", .value = tablesKey(tables)});
}

std::vector<TableSource> parseTableKeys(const std::string& text) {
  std::vector<TableSource> tables;
  if (!text.empty()) readKeyText({.name = "table", .value = tablesKey(tables)}, text);
  return tables;
}

}  // namespace limno
