#include "suites/sql/editing/outline.h"

#include "base/temporary_folder.h"
#include "capabilities/workload_kit.h"
#include "harness/dataset_plans.h"
#include "suites/sql/keys.h"
#include "suites/sql/own_tables.h"
#include "suites/sql/table_preview.h"

namespace limno {
namespace {

std::vector<TableOutline> outlineWorkload(const std::string& workload, const Job& job) {
  const TemporaryFolder kit;
  workloadKit()->describe(workload, kit.path(), job);
  std::vector<std::string> ignored;
  const Schema schema = schemaBeside({kit.path()}, {}, ignored);
  std::vector<TableOutline> outlines;
  for (const std::string& name : schema.tableNames()) {
    TableSource table{name};
    schema.applyTo(table);
    TableOutline& outline = outlines.emplace_back(TableOutline{name});
    for (const SchemaColumn& column : table.schema)
      outline.columns.emplace_back(column.name, column.type.value_or(ColumnType()).name());
  }
  return outlines;
}

}  // namespace

std::vector<TableOutline> outlineTables(const Plan& plan, const Workspace& workspace, const Job& job) {
  if (const std::string& workload = plan.config<SqlConfig>().workload; !workload.empty())
    return outlineWorkload(workload, job);
  const Plan withFiles = withDatasetFiles(plan, workspace, job);
  std::vector<TableOutline> outlines;
  if (withFiles.data.sources.empty() && withFiles.config<SqlConfig>().tables.empty()) return outlines;
  for (const TablePreview& preview : previewTables(withFiles, job).tables) {
    TableOutline& outline =
        outlines.emplace_back(TableOutline{.name = preview.source.name, .error = preview.error});
    for (const ColumnOrigin& column : preview.table.origins)
      outline.columns.emplace_back(column.name, column.type);
  }
  return outlines;
}

QueryFiles queriesOfWorkload(const Plan& plan, const Job& job) {
  const std::string& workload = plan.config<SqlConfig>().workload;
  if (workload.empty()) return {};
  const TemporaryFolder kit;
  workloadKit()->describe(workload, kit.path(), job);
  return readQueryFiles(joinPath(kit.path(), "queries"));
}

}  // namespace limno
