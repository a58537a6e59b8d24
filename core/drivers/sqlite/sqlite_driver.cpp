#include <sqlite3.h>

#include "base/phrase.h"
#include "capabilities/keyword_engine.h"
#include "capabilities/sql_engine.h"
#include "drivers/sqlite/sqlite_keywords.h"
#include "drivers/sqlite/sqlite_sql.h"
#include "harness/driver.h"
#include "harness/plan/sql_file.h"

namespace limno {
namespace {

Readiness sqliteReadiness(const Setup& /*setup*/) {
  return {true, sqlite3_libversion(), phrase("built in")};
}

Readiness fts5Readiness(const Setup& setup) {
  if (sqlite3_compileoption_used("ENABLE_FTS5") != 0) return sqliteReadiness(setup);
  return {false, sqlite3_libversion(), phrase("the system's SQLite was built without FTS5")};
}

}  // namespace

Driver sqliteFts5Driver() {
  return {.name = "sqlite-fts5",
          .storage = "disk",
          .access = "process",
          .setupKeys = {"sql", "settings"},
          .readiness = fts5Readiness,
          .offers = {offerOf<KeywordEngine>(startSqliteKeywords, {.sql = builtInSql})}};
}

Driver sqliteDriver() {
  return {.name = "sqlite",
          .storage = "disk",
          .access = "process",
          .setupKeys = {"sql", "settings", "database", "layout", "prepare"},
          .sqlHabits = {.quoting = SqlQuoting::Standard,
                        .whyNoLayout =
                            [](const Setup&, const Layout& layout) {
                              return whyNotAmong({"indexes", "sort_by"}, layout, "sqlite");
                            },
                        .findsRowsByIndex = true,
                        .keepsTimesAsText = true},
          .readiness = sqliteReadiness,
          .offers = {offerOf<KeywordEngine>(startSqliteKeywords, {.sql = builtInSql}),
                     offerOf<SqlEngine>(startSqliteSql)}};
}

}  // namespace limno
