#include "base/atomic_file.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/units.h"
#include "cli/commands.h"
#include "harness/dataset_plans.h"
#include "harness/plan/plan_file.h"
#include "report/table.h"
#include "suites/sql/keys.h"
#include "suites/sql/plan_draft.h"

namespace limno {
namespace {

Plan planOfArguments(const Invocation& call) {
  const std::vector<std::string>& paths = call.arguments.import.paths;
  if (paths.size() > 1 || !paths.front().ends_with(".toml")) return planForPaths(paths, call.job);
  Plan plan = loadPlan(paths.front());
  if (plan.suite != kSqlSuite || !plan.config<SqlConfig>().workload.empty())
    throw InputError({paths.front()}, "is no plan of the sql suite with your own tables");
  return plan.data.dataset.empty() ? plan : withDatasetFiles(plan, call.workspace(), call.job);
}

Json previewJson(const TablePreview& preview) {
  const StagedTable& table = preview.table;
  Json columns = Json::array();
  for (const ColumnOrigin& column : table.origins)
    columns.push_back({{"name", column.name},
                       {"written", column.writtenName},
                       {"type", column.type},
                       {"remark", column.remark}});
  Json rows = Json::array();
  for (const auto& values : preview.firstRows) {
    Json& row = rows.emplace_back(Json::array());
    for (const std::optional<std::string>& value : values) row.push_back(jsonOrNull(value));
  }
  return {{"name", preview.source.name},
          {"paths", preview.source.paths},
          {"rows", table.origins.empty() ? Json() : Json(table.rowsInFiles)},
          {"columns", columns},
          {"key", table.key},
          {"first_rows", rows},
          {"warnings", preview.warnings},
          {"error", preview.error.empty() ? Json() : Json(preview.error)}};
}

// A column has a line of its own, so that a wide table fits the terminal too.
std::string previewText(const TablePreview& preview) {
  constexpr size_t kWidestValue = 26;
  constexpr size_t kShownValues = 3;
  const StagedTable& table = preview.table;
  std::string text =
      fmt::format("{}, from {}", preview.source.name, shortened(joined(preview.source.paths, ", "), 200));
  if (table.origins.empty()) return text + "\n";
  text += fmt::format(": {} rows{}\n", formatCount(table.rowsInFiles),
                      table.key.empty() ? "" : ", key " + joined(table.key, ", "));
  Table columns{{{"Column"}, {"Type"}}};
  const size_t shown = std::min(kShownValues, preview.firstRows.size());
  for (size_t row = 1; row <= shown; ++row) columns.columns.push_back({fmt::format("Row {}", row)});
  columns.columns.push_back({"Read as"});
  for (const ColumnOrigin& column : table.origins) {
    std::vector<std::string> line{column.name, shortened(column.type, kWidestValue)};
    for (size_t row = 0; row < shown; ++row) {
      const std::optional<std::string>& value = preview.firstRows[row].at(columns.rows.size());
      line.push_back(!value                              ? "NULL"
                     : value->empty() || value == "NULL" ? enclosedIn(*value, '\'')
                                                         : shortened(singleLine(*value), kWidestValue));
    }
    line.push_back(column.remark);
    columns.rows.push_back(std::move(line));
  }
  return text + tableText(columns);
}

}  // namespace

Exit tablesCommand(const Invocation& call) {
  const TablePreviews previews = previewTables(planOfArguments(call), call.job);
  Json tables = Json::array();
  Exit exit = Exit::Done;
  for (const std::string& warning : previews.warnings) call.console.warn(warning);
  for (const TablePreview& preview : previews.tables) {
    if (!call.arguments.json) call.console.print((tables.empty() ? "" : "\n") + previewText(preview));
    tables.push_back(previewJson(preview));
    for (const std::string& warning : preview.warnings) call.console.warn(warning);
    if (preview.error.empty()) continue;
    call.console.error(preview.error);
    exit = Exit::BadInput;
  }
  if (call.arguments.json) call.console.printJson({{"tables", tables}, {"warnings", previews.warnings}});
  return exit;
}

Exit initCommand(const Invocation& call) {
  const std::string shown = call.arguments.out.empty() ? "plan.toml" : call.arguments.out;
  const std::string path = absolutePath(shown);
  call.outputGuard().check(path);
  const Plan plan = planForPaths(call.arguments.import.paths, call.job);
  const TablePreviews previews = previewTables(plan, call.job);
  const std::string draft = draftOf(plan, previews, parentFolder(path));
  writeFileAtomically(path, draft);
  for (const TablePreview& preview : previews.tables) {
    if (!preview.error.empty()) call.console.warn(preview.error);
  }
  const std::string& queries = plan.config<SqlConfig>().queryFolder;
  if (queries.empty())
    call.console.warn("found no queries; put .sql files into the folder 'queries' beside the plan");
  std::vector<std::string> names;
  names.reserve(previews.tables.size());
  for (const TablePreview& preview : previews.tables) names.push_back(preview.source.name);
  return call.print({{"path", path},
                     {"tables", names},
                     {"queries", queries.empty() ? Json() : Json(queries)},
                     {"plan", draft}},
                    fmt::format("Wrote {0} for the tables {1}.\nTo measure: limno run {0}\n", shown,
                                shortened(joined(names, ", "), 200)));
}

}  // namespace limno
