#include "suites/sql/query_wording.h"

#include <algorithm>

#include "harness/plan/setup_options.h"
#include "suites/sql/dialects.h"
#include "suites/sql/keys.h"
#include "suites/sql/query_names.h"
#include "text/strings.h"

namespace limno {
namespace {

void fitToLoadedTables(SqlQuery::Text& text, const std::vector<StagedTable>& tables,
                       const std::string& dialect, char usualQuote) {
  const bool isInDialect = !text.isForOneEngine && !dialect.empty();
  const char quote = isInDialect && quotesNamesWithBackticks(dialect) ? '`' : usualQuote;
  text.sql = withPlainNames(text, tables, quote, quote == '`' && (isInDialect || text.isForOneEngine));
  // Limno has loaded the tables into a schema of its own, whatever the kit calls it.
  std::erase_if(text.settings, [](const SessionStatement& setting) { return setting.choosesSchema; });
}

// A worker could speak any dialect.
void checkOnlyReads(const SqlQuery& query, const Setup& setup) {
  if (query.sentTo(setup.name) == nullptr) return;
  const SqlQuery::Text& text = *query.sentTo(setup.name);
  const std::optional<SqlQuoting> own = sqlHabitsOf(setup).quoting;
  for (const SqlQuoting quoting : {SqlQuoting::Standard, SqlQuoting::Postgres, SqlQuoting::Spark}) {
    if (own && quoting != own) continue;
    try {
      checkReads(text.sql, text.place, quoting);
      for (const SessionStatement& setting : text.settings)
        checkIsOneStatement(setting.sql, text.place, quoting);
    } catch (const InputError& error) {
      throw InputError(phrase("{}. For {}, set the plan's 'dialect', or write the query's own file",
                              error.what(), setup.engine));
    }
  }
}

}  // namespace

bool needsTranslation(const Plan& plan, const Setup& setup) {
  const std::string& dialect = plan.config<SqlConfig>().dialect;
  return !dialect.empty() && dialect != dialectOf(setup) && quotingOfDialect(dialectOf(setup));
}

void wordQueries(std::vector<SqlQuery>& queries, const Plan& plan, const std::vector<StagedTable>& tables,
                 std::vector<std::string>& warnings, const Job& job) {
  const std::string& dialect = plan.config<SqlConfig>().dialect;
  const std::vector<Setup> setups = sweptSetups(plan);
  std::vector<Translation> requests;
  std::vector<std::pair<const SqlQuery*, SqlQuery::Text*>> translating;
  for (const Setup& setup : setups) {
    if (!dialect.empty() && !quotingOfDialect(dialectOf(setup)))
      warnings.push_back(
          phrase("the queries are not translated for {}, whose dialect is unknown", setup.engine));
    for (SqlQuery& query : queries) {
      const SqlQuery::Text* written = query.textFor(setup);
      if (written == nullptr) continue;
      SqlQuery::Text& text = query.sent[setup.name] = *written;
      const bool translates = !text.isForOneEngine && needsTranslation(plan, setup);
      if (!hasExistingTables(setup))
        fitToLoadedTables(text, tables, dialect, translates ? '"' : sqlHabitsOf(setup).nameQuote);
      if (!translates) continue;
      requests.push_back({text.sql, dialectOf(setup)});
      translating.emplace_back(&query, &text);
    }
  }
  for (size_t place = 0;
       const auto& [sql, engine, problem] : translated(std::move(requests), dialect, tables, job)) {
    const auto [query, text] = translating[place++];
    text->sql = sql;
    text->isTranslated = problem.empty();
    if (!problem.empty())
      warnings.push_back(phrase("{} goes to {} as it is, as it can't be translated: {}", query->name, engine,
                                shortened(problem, 200)));
  }
  for (const Setup& setup : setups) {
    for (const SqlQuery& query : queries) checkOnlyReads(query, setup);
  }
}

}  // namespace limno
