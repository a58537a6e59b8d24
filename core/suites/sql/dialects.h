#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/suite.h"
#include "tables/sql/dialect_names.h"
#include "tables/sql/tokens.h"
#include "tables/staged_table.h"

namespace limno {

struct Translation {
  std::string sql;
  std::string engine;
  std::string problem;  // if there is one, `sql` is as it was
};

// Translates each query from the dialect to that of its engine, with sqlglot. Throws InputError if that is
// not installed.
std::vector<Translation> translated(std::vector<Translation> queries, const std::string& dialect,
                                    const std::vector<StagedTable>& tables, const Job& job);
void checkTranslatorIsInstalled();
Tool sqlglotTool();

}  // namespace limno
