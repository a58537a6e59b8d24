#pragma once

#include <string>
#include <vector>

#include "tables/sql/statement.h"

namespace limno {

struct SqlView {
  std::string name;        // in lower case
  std::string definition;  // as it would stand after WITH
  std::vector<SqlToken> tokens;
};

// A SessionStatement changes how the engine runs the queries after it.
struct SessionStatement {
  std::string sql;
  bool choosesSchema = false;  // as USE does

  bool operator==(const SessionStatement&) const = default;
};

struct ScriptQuery {
  std::string label;  // from a comment such as "-- name: top"; it may be empty
  std::string sql;    // with the views that it uses as a WITH clause
  std::vector<SessionStatement> settings;
  uint64_t line = 1;
};

// Returns whether the statements have no query, but define or load tables.
bool onlyDefinesTables(const std::vector<SqlStatement>& statements);
// Returns the views that are left after the statements.
std::vector<SqlView> viewsDefinedBy(const std::vector<SqlStatement>& statements, const std::string& path);

// Returns each query with the settings and views that are in force where it stands. No statement that writes
// ever reaches an engine. Throws InputError for any other statement, and if there is no query.
std::vector<ScriptQuery> queriesOfScript(const std::vector<SqlStatement>& statements, const std::string& path,
                                         SqlQuoting quoting, std::vector<SqlView> views = {});

// Returns the preferred quoting, unless that leaves a literal open and another does not.
SqlQuoting fittingQuoting(std::string_view sql, SqlQuoting preferred);
// Returns the tokens of a statement whose dialect is not known, by the quoting that fits it.
std::vector<SqlToken> tokensOfAnyDialect(std::string_view sql);

}  // namespace limno
