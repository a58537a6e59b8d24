#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/plan/setup.h"
#include "tables/answers/expected_result.h"
#include "tables/sql/schema.h"

// A folder has NAME.sql for each query or for several, NAME.DIALECT.sql where an engine needs other words,
// and NAME.expected.csv where the right answer is known.
namespace limno {

struct SqlQuery {
  struct Text {
    std::string file;  // its name
    std::string sql;
    std::vector<SessionStatement> settings;
    Place place;
    SqlQuoting quoting = SqlQuoting::Postgres;  // in which the file was read
    bool isForOneEngine = false;
    bool isTranslated = false;
  };

  std::string name;
  std::map<std::string, Text> texts;  // by dialect; the one for all others under ""
  std::optional<ExpectedResult> expected;
  std::map<std::string, Text> sent;  // by set-up, once the tables are known
  // A query with parameters stands in a run once for each draw of their values.
  int draw = 1;
  int draws = 1;
  std::string values;  // such as "shop = 7"

  // Returns the text for this dialect, or else the general text, or null if there is neither.
  const Text* textFor(const std::string& dialect) const;
  // Prefers a text that is named for the set-up, or for the one that it is swept from.
  const Text* textFor(const Setup& setup) const;
  // Returns null if the query has no text for the set-up.
  const Text* sentTo(const std::string& setup) const;
};

struct QueryFolders {
  std::vector<std::string> paths;             // a later folder's file replaces an earlier one's
  std::vector<std::string> dialects;          // that a file may be named for
  SqlQuoting quoting = SqlQuoting::Postgres;  // of the other files
};

// Files that only define tables and views go into the schema. Throws InputError.
std::vector<SqlQuery> readQueryFolders(const QueryFolders& folders, Schema& schema,
                                       std::vector<std::string>& warnings);
// Adds the folder's definitions of tables and views to the schema, and reads no query.
void addSchemasAmongQueries(const std::string& folder, Schema& schema, std::vector<std::string>& warnings);
// Returns whether any .sql file in the folder has a query.
bool holdsQueries(const std::string& folder);
// Returns whether such a file would go into the schema.
bool definesTables(const std::string& file, const std::string& sql);
// Throws InputError unless the text would do as this file of a folder.
void checkQueryFile(const std::string& file, const std::string& sql);

// "3" and "q3" both name q03, and "3" names queries-3 too.
bool namesQuery(const std::string& given, const std::string& query);
// No names select all queries. Throws InputError for an unknown name.
std::vector<SqlQuery> chosenQueries(std::vector<SqlQuery> queries, const std::vector<std::string>& names);

// Returns the names that the file's queries go by, and that a file with an expected result can have.
std::vector<std::string> queryNamesIn(const std::string& file, const std::string& sql);

}  // namespace limno
