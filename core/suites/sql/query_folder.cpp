#include "suites/sql/query_folder.h"

#include <algorithm>
#include <utility>

#include "base/paths.h"
#include "harness/driver.h"
#include "suites/sql/dialects.h"
#include "suites/sql/query_files.h"
#include "tables/table_files.h"
#include "text/strings.h"
#include "text/text_stream.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

struct QueryFile {
  std::string path;
  SqlQuoting quoting;
  std::vector<SqlStatement> statements;

  bool holdsSchema() const {
    return onlyDefinesTables(statements) ||
           (isNamedAsSchema(path) && !std::ranges::all_of(statements, &SqlStatement::isQuery));
  }
};

QueryFile splitQueryFile(const std::string& path, const std::string& sql, SqlQuoting usual) {
  const SqlQuoting quoting =
      fittingQuoting(sql, quotingOfDialect(nameOfQueryFile(fileName(path)).dialect).value_or(usual));
  return {path, quoting, splitStatements(sql, quoting)};
}

std::vector<QueryFile> splitQueryFiles(const std::string& folder, SqlQuoting usual = SqlQuoting::Postgres) {
  std::vector<QueryFile> files;
  for (const std::string& name : queryFilesIn(folder))
    files.push_back(splitQueryFile(joinPath(folder, name), readTextFile(joinPath(folder, name)), usual));
  return files;
}

bool comesFromFile(const SqlQuery& query, const std::string& stem) {
  return query.name == stem || (query.texts.contains("") && query.texts.at("").file == stem + ".sql");
}

std::string nameAmongSeveral(const std::string& stem, const std::string& label, size_t number) {
  return label.empty() ? fmt::format("{}-{}", stem, number) : label;
}

void addQueries(const QueryFile& source, const std::vector<std::string>& dialects, const Schema& schema,
                std::vector<SqlQuery>& queries, std::vector<std::string>& warnings) {
  const std::string file = fileName(source.path);
  auto [stem, dialect] = nameOfQueryFile(file);
  if (!dialect.empty() && std::ranges::count(dialects, dialect) == 0) {
    if (std::ranges::any_of(queries,
                            [&, &name = stem](const SqlQuery& query) { return comesFromFile(query, name); }))
      return warnings.push_back(phrase("{} is not used, as it is for none of these engines and set-ups: {}",
                                       excerpt(file), joined(dialects, ", ")));
    stem += "." + std::exchange(dialect, {});
  }
  const std::vector<ScriptQuery> found =
      queriesOfScript(source.statements, source.path, source.quoting, schema.views());
  for (size_t number = 1; const auto& [label, sql, settings, line] : found) {
    const std::string name = found.size() == 1 ? stem : nameAmongSeveral(stem, label, number++);
    const auto known = std::ranges::find(queries, name, &SqlQuery::name);
    SqlQuery& query = known == queries.end() ? queries.emplace_back(SqlQuery{name}) : *known;
    if (const auto other = query.texts.find(dialect);
        other != query.texts.end() && parentFolder(other->second.place.file) == parentFolder(source.path))
      throw InputError({source.path, line}, phrase("there is a query '{}' at {} already", excerpt(name),
                                                   other->second.place.text()));
    query.texts[dialect] = {file, sql, settings, {source.path, line}, source.quoting, !dialect.empty()};
  }
}

void readExpectedFiles(const std::string& folder, std::vector<SqlQuery>& queries,
                       std::vector<std::string>& warnings) {
  for (const std::string& file : namesInFolder(folder)) {
    if (file.find(".expected.") == kNowhere || file.starts_with('.')) continue;
    if (!file.ends_with(kExpectedEnding)) {
      warnings.push_back(phrase("{} is not used, as the name of an expected result must end in {}",
                                excerpt(file), kExpectedEnding));
      continue;
    }
    const std::string name = file.substr(0, file.size() - kExpectedEnding.size());
    const auto query = std::ranges::find(queries, name, &SqlQuery::name);
    if (query != queries.end()) {
      query->expected = readExpectedResult(joinPath(folder, file), warnings);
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

const SqlQuery::Text* SqlQuery::textFor(const Setup& setup) const {
  for (std::string named = setup.name; !named.empty();
       named.resize(named.rfind('-') == kNowhere ? 0 : named.rfind('-'))) {
    // A file that is named for an engine is in that engine's words.
    if (texts.contains(named) && !quotingOfDialect(named)) return &texts.at(named);
  }
  return textFor(texts.contains(setup.engine) ? setup.engine : dialectOf(setup));
}

const SqlQuery::Text* SqlQuery::sentTo(const std::string& setup) const {
  const auto found = sent.find(setup);
  return found == sent.end() ? nullptr : &found->second;
}

std::vector<SqlQuery> readQueryFolders(const QueryFolders& folders, Schema& schema,
                                       std::vector<std::string>& warnings) {
  std::vector<SqlQuery> queries;
  for (const std::string& folder : folders.paths) {
    if (!isFolder(folder)) throw InputError({folder}, phrase("there is no such folder"));
    const std::vector<std::string> names = queryFilesIn(folder);
    // A query that this folder redefines must not keep the dialect texts of an earlier folder.
    for (SqlQuery& query : queries) {
      if (std::ranges::count(names, query.name + ".sql") > 0) query.texts.clear();
    }
    addSchemasAmongQueries(folder, schema, warnings);
    for (const QueryFile& file : splitQueryFiles(folder, folders.quoting)) {
      if (!file.holdsSchema()) addQueries(file, folders.dialects, schema, queries, warnings);
    }
    std::erase_if(queries, [](const SqlQuery& query) { return query.texts.empty(); });
    readExpectedFiles(folder, queries, warnings);
  }
  if (queries.empty()) throw InputError({folders.paths.back()}, phrase("holds no .sql file with a query"));
  return queries;
}

std::vector<std::string> queryNamesIn(const std::string& file, const std::string& sql) {
  const std::string stem = nameOfQueryFile(file).query;
  std::vector<std::string> names;
  try {
    const QueryFile source = splitQueryFile(file, sql, SqlQuoting::Postgres);
    for (const ScriptQuery& query : queriesOfScript(source.statements, file, source.quoting, {}))
      names.push_back(nameAmongSeveral(stem, query.label, names.size() + 1));
  } catch (const InputError&) {
    return {stem};
  }
  if (names.size() < 2) return {stem};
  std::erase_if(names, [](const std::string& name) { return name != usableName(name); });
  return names;
}

void addSchemasAmongQueries(const std::string& folder, Schema& schema, std::vector<std::string>& warnings) {
  schema.addFilesBeside({folder}, warnings);
  for (const QueryFile& file : splitQueryFiles(folder)) {
    if (file.holdsSchema()) schema.add(file.statements, file.path, warnings);
  }
}

bool holdsQueries(const std::string& folder) {
  return std::ranges::any_of(splitQueryFiles(folder), [](const QueryFile& file) {
    return !file.holdsSchema() && std::ranges::any_of(file.statements, &SqlStatement::isQuery);
  });
}

bool definesTables(const std::string& file, const std::string& sql) {
  const QueryFile split = splitQueryFile(file, sql, SqlQuoting::Postgres);
  return !split.statements.empty() && split.holdsSchema();
}

void checkQueryFile(const std::string& file, const std::string& sql) {
  const QueryFile split = splitQueryFile(file, sql, SqlQuoting::Postgres);
  if (!split.holdsSchema()) queriesOfScript(split.statements, file, split.quoting);
}

bool namesQuery(const std::string& given, const std::string& query) {
  return isSameQueryName(query, given) || isSameQueryName(query, "q" + given) ||
         (parseWholeNumber(given) && query.ends_with("-" + given));
}

std::vector<SqlQuery> chosenQueries(std::vector<SqlQuery> queries, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (std::ranges::none_of(queries, [&](const SqlQuery& query) { return namesQuery(name, query.name); }))
      throw InputError(phrase("there is no query '{}'; the nearest is '{}'", excerpt(name),
                              nearestWord(name, namesOf(queries))));
  }
  std::erase_if(queries, [&](const SqlQuery& query) {
    return !names.empty() &&
           std::ranges::none_of(names, [&](const std::string& name) { return namesQuery(name, query.name); });
  });
  return queries;
}

}  // namespace limno
