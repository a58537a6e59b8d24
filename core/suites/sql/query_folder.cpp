#include "suites/sql/query_folder.h"

#include <algorithm>
#include <utility>

#include "base/paths.h"
#include "suites/sql/query_files.h"
#include "tables/sql/statement.h"
#include "tables/table_files.h"
#include "tables/table_rows.h"
#include "text/strings.h"
#include "text/text_stream.h"

namespace limno {
namespace {

ResultSet readExpected(const std::string& path) {
  ResultSet expected;
  readDelimitedRows(path, {}, {}, [&](std::span<const Cell> cells, const Place& place) {
    if (expected.columns.empty()) {
      for (const Cell& cell : cells) expected.columns.emplace_back(cell.text.value_or(""));
      return true;
    }
    checkRowWidth(cells, expected.columns.size(), place);
    SqlRow& row = expected.rows.emplace_back();
    for (const Cell& cell : cells)
      row.push_back(cell.text && *cell.text != "\\N" ? textValue(*cell.text) : SqlValue());
    return true;
  });
  if (expected.columns.empty())
    throw InputError({path}, phrase("is empty; even an answer with no rows has a header"));
  return expected;
}

void readQueryFile(const std::string& path, const std::vector<std::string>& dialects,
                   std::vector<SqlQuery>& queries, std::vector<std::string>& warnings) {
  const std::string file = fileName(path);
  auto [name, dialect] = nameOfQueryFile(file);
  if (!dialect.empty() && std::ranges::count(dialects, dialect) == 0) {
    if (std::ranges::count(queries, name, &SqlQuery::name) > 0)
      return warnings.push_back(phrase("{} is not used, as it is for none of these engines: {}",
                                       excerpt(file), joined(dialects, ", ")));
    name += "." + std::exchange(dialect, {});
  }
  const auto known = std::ranges::find(queries, name, &SqlQuery::name);
  SqlQuery& query = known == queries.end() ? queries.emplace_back(SqlQuery{name}) : *known;
  query.texts[dialect] = {file, readingStatement(readTextFile(path), path)};
}

void readExpectedFiles(const std::string& folder, std::vector<SqlQuery>& queries,
                       std::vector<std::string>& warnings) {
  for (const std::string& file : namesInFolder(folder)) {
    if (!file.ends_with(kExpectedEnding) || file.starts_with('.')) continue;
    const std::string name = file.substr(0, file.size() - kExpectedEnding.size());
    const auto query = std::ranges::find(queries, name, &SqlQuery::name);
    if (query != queries.end()) {
      query->expected = readExpected(joinPath(folder, file));
    } else {
      warnings.push_back(phrase("{} is not used, as there is no query '{}'", excerpt(file), excerpt(name)));
    }
  }
}

}  // namespace

const SqlQuery::Text* SqlQuery::textFor(const std::string& dialect) const {
  const auto found = texts.find(texts.contains(dialect) ? dialect : "");
  return found == texts.end() ? nullptr : &found->second;
}

std::vector<SqlQuery> readQueryFolders(const std::vector<std::string>& folders,
                                       const std::vector<std::string>& dialects,
                                       std::vector<std::string>& warnings) {
  std::vector<SqlQuery> queries;
  for (const std::string& folder : folders) {
    if (!isFolder(folder)) throw InputError({folder}, phrase("there is no such folder"));
    const std::vector<std::string> files = queryFilesIn(folder);
    // A query that this folder redefines must not keep the dialect texts of an earlier folder.
    for (SqlQuery& query : queries) {
      if (std::ranges::count(files, query.name + ".sql") > 0) query.texts.clear();
    }
    for (const std::string& file : files) readQueryFile(joinPath(folder, file), dialects, queries, warnings);
    readExpectedFiles(folder, queries, warnings);
  }
  if (queries.empty()) throw InputError({folders.back()}, phrase("holds no .sql file"));
  return queries;
}

std::vector<SqlQuery> chosenQueries(std::vector<SqlQuery> queries, const std::vector<std::string>& names) {
  const auto isNamed = [](const SqlQuery& query, const std::string& name) {
    return isSameQueryName(query.name, name) || isSameQueryName(query.name, "q" + name);
  };
  for (const std::string& name : names) {
    if (std::ranges::none_of(queries, [&](const SqlQuery& query) { return isNamed(query, name); }))
      throw InputError(phrase("there is no query '{}'; the nearest is '{}'", excerpt(name),
                              nearestWord(name, namesOf(queries))));
  }
  std::erase_if(queries, [&](const SqlQuery& query) {
    return !names.empty() &&
           std::ranges::none_of(names, [&](const std::string& name) { return isNamed(query, name); });
  });
  return queries;
}

}  // namespace limno
