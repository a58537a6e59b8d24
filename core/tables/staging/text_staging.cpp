#include "tables/staging/text_staging.h"

#include <algorithm>
#include <numeric>

#include "base/hash.h"
#include "tables/sql_names.h"
#include "tables/staged_writer.h"
#include "tables/staging/column_names.h"
#include "tables/values/format_choice.h"
#include "text/strings.h"

namespace limno {
namespace {

struct TableSurvey {
  std::vector<ColumnSurvey> columns;  // in the reader's order
  uint64_t rows = 0;
};

class SurveyTaker : public RowTaker {
 public:
  SurveyTaker(const std::vector<std::string>& nulls, TableSurvey& whole) : nulls_(nulls), whole_(whole) {}

  void take(std::span<const Cell> cells, const Place& place) override {
    if (own_.columns.size() < cells.size()) own_.columns.resize(cells.size());
    for (size_t column = 0; column < cells.size(); ++column) {
      if (nulls_.empty() || std::ranges::count(nulls_, trimmed(cells[column].text)) == 0)
        own_.columns[column].add(cells[column], place);
    }
    ++own_.rows;
  }

  bool finish() override {
    if (whole_.columns.size() < own_.columns.size()) whole_.columns.resize(own_.columns.size());
    for (size_t column = 0; column < own_.columns.size(); ++column)
      whole_.columns[column].merge(own_.columns[column]);
    whole_.rows += own_.rows;
    return true;
  }

 private:
  const std::vector<std::string>& nulls_;
  TableSurvey& whole_;
  TableSurvey own_;
};

struct Conversion {
  std::vector<size_t> sources;  // the reader's column for each of the table's
  std::vector<ValueFormat> formats;
  const StagingOptions& options;
};

class ConvertingTaker : public RowTaker {
 public:
  ConvertingTaker(const Conversion& conversion, StagedTable& table, StagedWriter& file)
      : conversion_(conversion), table_(table), file_(file) {}

  void take(std::span<const Cell> cells, const Place& place) override {
    const size_t start = lines_.size();
    for (size_t column = 0; column < conversion_.sources.size(); ++column) {
      append(cells[conversion_.sources[column]], column, place);
      lines_ += ',';
    }
    lines_.back() = '\n';
    if (lines_.find('\0', start) != kNowhere)
      throw InputError(place, phrase("this row holds a zero byte, which not every engine can store"));
    ends_.push_back(lines_.size());
  }

  bool finish() override {
    table_.mayHaveNegatives = table_.mayHaveNegatives || hasNegatives_;
    for (size_t start = 0; const size_t end : ends_) {
      if (table_.rows == conversion_.options.mostRows) break;
      file_.addRow(std::string_view(lines_).substr(start, end - start));
      start = end;
    }
    return table_.rows != conversion_.options.mostRows || conversion_.options.checksAllRows;
  }

 private:
  void append(const Cell& cell, size_t column, const Place& place) {
    const ValueFormat& format = conversion_.formats[column];
    if (cell.text.data() == nullptr || format.isNull(cell)) return;
    const size_t start = lines_.size();
    if (!format.append(cell.text, lines_)) refuse(cell, column, place);
    hasNegatives_ = hasNegatives_ || lines_[start] == '-';
  }

  [[noreturn]] void refuse(const Cell& cell, size_t column, const Place& place) const {
    const auto& [name, type, nativeType] = table_.columns[column];
    const char* keys = type.isTime()     ? "'date_order', 'formats', 'null'"
                       : type.isNumber() ? "'decimal_mark', 'null'"
                                         : "'null'";
    throw InputError(place,
                     phrase("'{}' in the column '{}' is no {}; if the file is right, see {} under [[table]]",
                            excerpt(cell.text), name, type.name(), keys));
  }

  const Conversion& conversion_;
  StagedTable& table_;
  StagedWriter& file_;
  std::string lines_;
  std::vector<size_t> ends_;
  bool hasNegatives_ = false;
};

// A plan that says all there is to find out spares the first reading.
bool leavesNothingOpen(const TableSource& source, const TableReader& reader) {
  return source.header == false && source.columns.size() == reader.names().size() && !source.nulls.empty() &&
         !source.decimalMark.empty() && !source.dateOrder.empty() &&
         std::ranges::count(source.columns, ColumnType{ColumnType::Kind::Decimal}, &Column::type) == 0;
}

// Names the table's columns, and returns the reader's column for each. Those of folders come last.
std::vector<size_t> arrangeColumns(const TableReader& reader, const TableSurvey& survey, StagedTable& table,
                                   std::vector<std::string>& warnings) {
  std::vector<size_t> order(reader.names().size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::rotate(order, order.begin() + static_cast<ptrdiff_t>(reader.partitionColumns()));
  std::vector<std::string> names;
  names.reserve(order.size());
  for (const size_t column : order) names.push_back(reader.names()[column]);
  const bool hasNames = !std::ranges::all_of(names, &std::string::empty);
  std::vector<size_t> kept;
  for (size_t place = 0; ColumnOrigin & origin : originsNamed(names, table.name, warnings)) {
    const size_t column = order[place++];
    // A spreadsheet saves the columns beside a table that were only formatted.
    if (hasNames && origin.writtenName.empty() && survey.columns[column].values() == 0) {
      warnings.push_back(
          phrase("skipped column {} of the table '{}', which has no name and no values", place, table.name));
      continue;
    }
    kept.push_back(column);
    table.origins.push_back(std::move(origin));
  }
  return kept;
}

}  // namespace

void stageText(const TableSource& source, const std::vector<TableFile>& files, const StagingOptions& options,
               StagedTable& table, std::vector<std::string>& warnings, const Job& job) {
  TableReader reader(source, files, job, options.chunkBytes);
  TableSurvey survey;
  if (!leavesNothingOpen(source, reader))
    reader.read([&] { return std::make_unique<SurveyTaker>(source.nulls, survey); });
  survey.columns.resize(reader.names().size());
  if (survey.columns.empty()) throw InputError({source.paths.front()}, phrase("has no columns"));
  std::ranges::copy(reader.notes(), std::back_inserter(warnings));

  Conversion conversion{arrangeColumns(reader, survey, table, warnings), {}, options};
  for (const auto& [name, pattern] : source.formats) placeOfColumn(plainSqlName(name), table);
  std::vector<SurveyedColumn> columns;
  for (const std::optional<ColumnType>& declared : declaredTypes(source, table)) {
    const ColumnOrigin& origin = table.origins[columns.size()];
    const auto inSchema = std::ranges::find(source.schema, origin.writtenName, &SchemaColumn::name);
    columns.push_back({origin.name, std::move(survey.columns[conversion.sources[columns.size()]]), declared,
                       inSchema != source.schema.end() && inSchema->isRequired});
  }
  for (FormatChoice& choice : chooseFormats(columns, source, reader.dialect())) {
    if (!choice.doubt.empty()) throw InputError(choice.doubt);
    std::ranges::move(choice.warnings, std::back_inserter(warnings));
    ColumnOrigin& origin = table.origins[table.columns.size()];
    const ColumnSurvey& values = columns[table.columns.size()].survey;
    origin = {origin.name,   origin.writtenName, choice.format.type.name(),
              choice.remark, choice.whyText,     values.counts[ColumnSurvey::Word] < values.values()};
    table.columns.push_back({origin.name, choice.format.type});
    conversion.formats.push_back(std::move(choice.format));
  }

  table.hash = hashBytes(headerLineOf(table), hashBytes(columnList(table.columns)));
  table.mayHaveNegatives = false;
  StagedWriter file(table);
  reader.read([&] { return std::make_unique<ConvertingTaker>(conversion, table, file); });
  file.commit();
  table.rowsInFiles = std::max(survey.rows, table.rows.value_or(0));
}

}  // namespace limno
