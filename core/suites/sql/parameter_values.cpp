#include "suites/sql/parameter_values.h"

#include <algorithm>

#include "base/random.h"
#include "capabilities/sql_engine.h"
#include "tables/staging/column_names.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

TomlValue::Kind kindOfValues(ColumnType type) {
  if (type.isNumber()) return TomlValue::Kind::Number;
  if (type.kind == ColumnType::Kind::Boolean) return TomlValue::Kind::Boolean;
  if (type.kind == ColumnType::Kind::Date) return TomlValue::Kind::Date;
  return type.kind == ColumnType::Kind::Timestamp ? TomlValue::Kind::Timestamp : TomlValue::Kind::Text;
}

// Each row is equally likely, so a common value comes as often as the users would ask for it.
void drawRows(const StagedTable& table, const std::vector<QueryParameter>& parameters, size_t draws,
              uint64_t seed, DrawnValues& drawn, const Job& job) {
  if (table.isParquet() && table.csvCopy.empty())
    throw InputError(phrase("to draw values from the Parquet files of '{}', install DuckDB", table.name));
  const StagedTable csv = asCsv(table);
  std::vector<std::pair<size_t, std::vector<TomlValue>*>> columns;
  for (const QueryParameter& parameter : parameters) {
    if (parameter.table == table.name)
      columns.emplace_back(placeOfColumn(parameter.column, table), &drawn[parameter.name]);
  }
  Random random(seed, "parameters of " + table.name);
  uint64_t seen = 0;
  readStagedRows(csv, job, [&](std::span<const Cell> cells) {
    const auto hasNoLiteral = [&](const auto& column) {
      const Cell& cell = cells[column.first];
      return cell.isEmpty() ||
             (csv.columns[column.first].type.kind == ColumnType::Kind::Double && parseNonFinite(cell.text));
    };
    if (std::ranges::any_of(columns, hasNoLiteral)) return;
    const uint64_t slot = seen < draws ? seen : random.below(seen + 1);
    ++seen;
    if (slot >= draws) return;
    for (const auto& [place, values] : columns) {
      values->resize(std::max<size_t>(values->size(), slot + 1));
      (*values)[slot] = {kindOfValues(csv.columns[place].type), std::string(cells[place].text)};
    }
  });
  if (seen == 0)
    throw InputError(phrase("the table '{}' has no row with a value for each of its parameters", table.name));
}

}  // namespace

DrawnValues drawValues(const std::vector<QueryParameter>& parameters, size_t draws, uint64_t seed,
                       const std::vector<StagedTable>& tables, const Job& job) {
  DrawnValues drawn;
  for (const QueryParameter& parameter : parameters) {
    if (drawn.contains(parameter.name)) continue;
    if (parameter.table.empty()) {
      std::vector<TomlValue>& values = drawn[parameter.name] = parameter.values;
      Random(seed, "parameter " + parameter.name).shuffleFront(values, values.size());
      values.resize(std::min(draws, values.size()));
    } else if (tables.empty()) {
      throw InputError(phrase("'{}' needs a list of values, as Limno draws only from tables that it loads",
                              parameter.name));
    } else {
      const std::string problem = phrase("the parameter '{}' names the table '{}', which the plan lacks",
                                         parameter.name, parameter.table);
      drawRows(tables[placeOfName(parameter.table, namesOf(tables), problem)], parameters, draws, seed, drawn,
               job);
    }
  }
  return drawn;
}

}  // namespace limno
