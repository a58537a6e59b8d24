#pragma once

#include <string>
#include <vector>

#include "base/job.h"
#include "harness/plan/key.h"
#include "suites/sql/query_folder.h"
#include "tables/staged_table.h"
#include "text/toml_string.h"

namespace limno {

// A query names a parameter as :name. Its values are either listed, or drawn from a table's column.
struct QueryParameter {
  std::string name;
  std::vector<TomlValue> values;
  std::string table;
  std::string column;

  bool operator==(const QueryParameter&) const = default;
};

Key::Custom parametersKey(std::vector<QueryParameter>& parameters);

// Writes each parameter as a plain name, which passes unharmed through a translation. Throws InputError.
void markParameters(std::vector<SqlQuery>& queries, const Plan& plan);
// Returns the worded queries, each with parameters once for each draw, and with literals in their place.
// Throws InputError.
std::vector<SqlQuery> withValuesDrawn(const std::vector<SqlQuery>& queries, const Plan& plan,
                                      const std::vector<StagedTable>& tables, const Job& job);

}  // namespace limno
