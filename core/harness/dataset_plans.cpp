#include "harness/dataset_plans.h"

#include <algorithm>

#include "harness/plan/table_keys.h"
#include "harness/suite.h"
#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"
#include "workspace/dataset_file.h"
#include "workspace/named_store.h"

namespace limno {

Plan withDatasetFiles(Plan plan, const Workspace& workspace, const Job& job) {
  const auto useTables = findSuite(plan.suite).useDatasetTables;
  if (plan.data.dataset.empty() || useTables == nullptr) return plan;
  const DatasetInfo dataset =
      readDatasetInfo(NamedStore::ofDatasets(workspace).existingPath(plan.data.dataset));
  if (!dataset.mayHoldTables())
    throw InputError(
        phrase("the dataset '{}' is only a keyword graph, as it was not imported from files of tables",
               excerpt(plan.data.dataset)));
  plan.data.sources = dataset.source.paths;
  useTables(declaredTablesOf(dataset, job), plan, job);
  return plan;
}

std::vector<TableSource> declaredTablesOf(const DatasetInfo& dataset, const Job& job) {
  std::vector<TableSource> tables = parseTableKeys(dataset.tableKeys);
  if (!dataset.source.header) return tables;
  std::vector<std::string> ignored;
  for (const TableSource& found : findTables(dataset.source.paths, {}, ignored, job)) {
    if (std::ranges::count(tables, found.name, &TableSource::name) == 0) tables.push_back({found.name});
  }
  for (TableSource& table : tables) table.header = table.header ? table.header : dataset.source.header;
  return tables;
}

}  // namespace limno
