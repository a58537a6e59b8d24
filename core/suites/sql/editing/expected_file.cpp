#include "suites/sql/editing/expected_file.h"

#include "base/atomic_file.h"
#include "base/temporary_folder.h"
#include "base/units.h"
#include "tables/answers/expected_result.h"
#include "tables/answers/result_match.h"
#include "tables/table_files.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

std::string expectedField(const SqlValue& value) {
  switch (value.kind) {
    case SqlValue::Kind::Null:
      return {};
    case SqlValue::Kind::Exact:
      return value.text;
    // The digits of an expected number say how exact it is, so 2.5 would let 2.54 pass.
    case SqlValue::Kind::Real:
      return fmt::format("{:#.15g}", value.number);
    default:
      return enclosedIn(value.text, '"');
  }
}

std::string expectedText(const ResultSet& result) {
  std::vector<std::string> fields;
  fields.reserve(result.columns.size());
  for (const std::string& name : result.columns) {
    // A header such as "1", of SELECT 1, would be taken for data.
    fields.push_back(enclosedIn(
        name.empty() || looksNumeric(name) ? fmt::format("column_{}", fields.size() + 1) : singleLine(name),
        '"'));
  }
  std::string text = joined(fields, ",") + '\n';
  for (const SqlRow& row : result.rows) {
    std::ranges::transform(row, fields.begin(), expectedField);
    text += joined(fields, ",") + '\n';
  }
  return text;
}

}  // namespace

std::string expectedPathOf(const std::string& folder, const std::string& query) {
  return joinPath(folder, query + std::string(kExpectedEnding));
}

void keepAsExpected(const ConsoleAnswer& answer, const std::string& folder) {
  if (answer.query != usableName(answer.query))
    throw InputError(phrase("no file can have the name '{}'; give the query another", excerpt(answer.query)));
  if (answer.hasParameters)
    throw InputError(
        phrase("a query with parameters has an answer for each of their values, so none can be kept"));
  if (answer.rowCount > answer.rows.rows.size())
    throw InputError(
        phrase("only an answer of up to {} rows can be kept", formatCount(ConsoleAnswer::kMostRows)));
  const std::string text = expectedText(answer.rows);
  const TemporaryFolder trial;
  writeFileAtomically(expectedPathOf(trial.path(), "answer"), text);
  std::vector<std::string> ignored;
  const ResultSet readBack = typedLike(
      readExpectedResult(expectedPathOf(trial.path(), "answer"), ignored).readFor(answer.rows), answer.rows);
  if (const std::string difference = differenceOf(answer.rows, readBack, {}, {}); !difference.empty())
    throw InputError(
        phrase("this answer can't be kept, as a CSV file would not hold it exactly: {}", difference));
  makeFolders(folder);
  writeFileAtomically(expectedPathOf(folder, answer.query), text);
}

}  // namespace limno
