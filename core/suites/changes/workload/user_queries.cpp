#include "suites/changes/workload/user_queries.h"

#include <algorithm>

#include "base/paths.h"
#include "capabilities/change_engine.h"
#include "harness/plan/sql_file.h"
#include "tables/sql/script.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

// A name is the table's where a table must stand, or where it qualifies a column.
std::string withTableMark(const std::string& sql, const StagedTable& table) {
  const std::vector<SqlToken> tokens = tokensOfAnyDialect(sql);
  const bool namesColumn = std::ranges::count(table.columns, table.name, &Column::name) > 0;
  std::string marked;
  size_t copied = 0;
  for (size_t i = 1; i < tokens.size(); ++i) {
    if (!tokens[i].isName() || (tokens[i].text != kStandInTable && tokens[i].text != table.name)) continue;
    const bool qualifies = i + 1 < tokens.size() && tokens[i + 1].is(".");
    if (!qualifies && !tokens[i - 1].isOneOf({"from", "join"}) && (namesColumn || !tokens[i - 1].is(",")))
      continue;
    marked.append(sql, copied, tokens[i].begin - copied) += kTableMark;
    copied = tokens[i].end;
  }
  return marked.append(sql, copied);
}

void addQueries(const std::string& script, const std::string& path, const StagedTable& table,
                std::vector<NamedQuery>& queries) {
  const std::string sql = filledIn(script, {{kTableMark, kStandInTable}});
  for (const ScriptQuery& query :
       queriesOfScript(splitStatements(sql, SqlQuoting::Standard), path, SqlQuoting::Standard)) {
    if (!query.settings.empty())
      throw InputError({path, query.line},
                       phrase("the changes suite takes only queries; a set-up has 'settings'"));
    const std::string marked = withTableMark(query.sql, table);
    if (marked == query.sql)
      throw InputError(
          {path, query.line},
          phrase("the query does not read the table, which is called {} or {}", table.name, kTableMark));
    queries.push_back({query.label.empty() ? std::to_string(queries.size() + 1) : query.label, marked});
  }
}

}  // namespace

std::vector<std::string> queryFilesOf(const CaptureConfig& config) {
  std::vector<std::string> files;
  for (const std::string& path : config.queryFiles) {
    const size_t before = files.size();
    for (const std::string& name : namesInFolder(path)) {
      if (asciiLowered(name).ends_with(".sql") && !name.starts_with('.'))
        files.push_back(joinPath(path, name));
    }
    if (!isFolder(path)) files.push_back(path);
    if (files.size() == before) throw InputError({path}, phrase("has no .sql files"));
  }
  return files;
}

std::vector<NamedQuery> userQueriesOf(const CaptureConfig& config, const StagedTable& table) {
  std::vector<NamedQuery> queries;
  if (!config.queries.empty()) addQueries(config.queries, "cdc.queries", table, queries);
  for (const std::string& file : queryFilesOf(config)) addQueries(readTextFile(file), file, table, queries);
  return queries;
}

}  // namespace limno
