#pragma once

#include <set>
#include <string>

#include "tables/columns.h"
#include "tables/sql/tokens.h"

namespace limno {

// ConditionScope says which names in some conditions belong to the table that is read.
struct ConditionScope {
  ColumnNames columns;
  std::string alias;  // with which those may be qualified
  // A comparison with another table's column counts only where that has one value for each scan, as in a
  // subquery.
  bool takesOuterColumns = true;
  std::set<std::string> otherColumns;
};

// Returns the table's columns that the conditions compare as they are, with something that the row does not
// decide. Those under = or IN come first, and then one under <, > or BETWEEN, as an index or a sort would
// want them.
ColumnNames comparedColumns(SqlTokens conditions, const ConditionScope& scope);

}  // namespace limno
