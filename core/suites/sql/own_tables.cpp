#include "suites/sql/own_tables.h"

#include <algorithm>

#include "tables/table_files.h"
#include "tables/table_finder.h"
#include "text/strings.h"

namespace limno {

Schema schemaBeside(const std::vector<std::string>& paths, const std::vector<TableSource>& declared,
                    std::vector<std::string>& warnings) {
  Schema schema;
  schema.addFilesBeside(paths, warnings);
  for (const TableSource& table : declared) schema.addFilesBeside(table.paths, warnings);
  return schema;
}

std::vector<TableSource> findOwnTables(const std::vector<std::string>& paths,
                                       const std::vector<TableSource>& declared, const Schema& schema,
                                       std::vector<std::string>& warnings, const Job& job) {
  std::vector<TableSource> tables = findTables(paths, declared, warnings, job);
  for (TableSource& table : tables) schema.applyTo(table);
  std::vector<std::string> missing = schema.tableNames();
  std::erase_if(missing, [&](const std::string& name) {
    return std::ranges::count(tables, name, &TableSource::name) > 0;
  });
  if (!missing.empty())
    warnings.push_back(phrase("the schema has tables for which there is no file: {}",
                              shortened(joined(missing, ", "), 400)));
  return tables;
}

}  // namespace limno
