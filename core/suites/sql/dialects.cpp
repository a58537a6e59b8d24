#include "suites/sql/dialects.h"

#include <algorithm>
#include <array>
#include <set>

#include "base/json.h"
#include "harness/install/installation.h"
#include "harness/install/package_tools.h"
#include "harness/install/python_worker.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kSqlglot = "sqlglot";

// Returns the names that stand for whole numbers in every table that has them.
std::set<std::string> integerColumnsOf(const std::vector<StagedTable>& tables) {
  std::set<std::string> integers;
  std::set<std::string> others;
  for (const StagedTable& table : tables) {
    for (const ColumnOrigin& column : table.origins) {
      const ColumnType::Kind kind = typeNamed(column.type).value_or(ColumnType()).kind;
      (kind == ColumnType::Kind::Integer || kind == ColumnType::Kind::Bigint ? integers : others)
          .insert(column.name);
    }
  }
  std::erase_if(integers, [&](const std::string& name) { return others.contains(name); });
  return integers;
}

Installation sqlglot() {
  return {kSqlglot, ""};
}

void installSqlglot(const std::string& version, const Job& job) {
  if (!version.empty() && version != sqlglot().version())
    throw InputError(phrase("Limno works only with version {} of {}", sqlglot().version(), kSqlglot));
  sqlglot().make(job, [&](const std::string& folder) {
    installWithPip({"sqlglot==" + sqlglot().version()}, folder, job);
  });
}

}  // namespace

void checkTranslatorIsInstalled() {
  if (!sqlglot().isComplete())
    throw InputError(phrase("'dialect' needs the translator sqlglot; run '{}'", sqlglot().command(kSqlglot)));
}

std::vector<Translation> translated(std::vector<Translation> queries, const std::string& dialect,
                                    const std::vector<StagedTable>& tables, const Job& job) {
  if (queries.empty()) return queries;
  checkTranslatorIsInstalled();
  Json request{
      {"dialect", dialect}, {"integer_columns", integerColumnsOf(tables)}, {"queries", Json::array()}};
  for (const Translation& query : queries)
    request["queries"].push_back({{"sql", query.sql}, {"engine", query.engine}});
  const Json replies = askPythonScript(sqlglot().path("bin/python"), "translate_sql.py", request, job);
  for (size_t place = 0; Translation & query : queries) {
    const Json& reply = replies.at(place++);
    query = {reply.value("sql", query.sql), query.engine, reply.value("problem", "")};
  }
  return queries;
}

Tool sqlglotTool() {
  return {.name = kSqlglot, .readiness = [] { return sqlglot().readiness(); }, .install = installSqlglot};
}

}  // namespace limno
