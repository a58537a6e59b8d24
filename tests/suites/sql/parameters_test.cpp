#include <set>

#include "harness/plan/plan_file.h"
#include "report/compare/comparison.h"
#include "suites/sql/keys.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class SqlParameters : public SqlRunTest {
 protected:
  static std::set<std::string> askedIn(const RecordedRun& run) {
    std::set<std::string> asked;
    for (const Sample& sample : run.samples) {
      if (sample.queryNumber > 0)
        asked.insert(fmt::format("{} finds {}", sample.query, sample.facts.at("rows")));
    }
    return asked;
  }

  // Returns what each of the set-ups gets for the query's first draw.
  static std::vector<std::string> textsFor(const std::string& lines, const std::string& sql) {
    const Plan plan = parsePlan("suite = 'sql'\n" + lines, "");
    std::vector<SqlQuery> queries{{"q", {{"", {.sql = sql}}}}};
    markParameters(queries, plan);
    for (const limno::Setup& setup : plan.setups) queries[0].sent[setup.name] = queries[0].texts.at("");
    std::vector<std::string> texts;
    texts.reserve(plan.setups.size());
    for (const limno::Setup& setup : plan.setups)
      texts.push_back(withValuesDrawn(queries, plan, {}, {}).at(0).sent.at(setup.name).sql);
    return texts;
  }

  const std::string findPlan = shopPlan + "queries.only = 'find'\n";
};

TEST_F(SqlParameters, EachValueIsAskedAndChecked) {
  folder.write("q/find.sql", "SELECT id FROM sale WHERE item = :item");
  const std::string plan =
      findPlan + "queries.parameters.item = [1, 3, 9]\nmatrix.settings.cache_size = [10, 20]";
  const RecordedRun result = run(plan);
  EXPECT_THAT(askedIn(result), ElementsAre("find.sql with item = 1 finds 2", "find.sql with item = 3 finds 1",
                                           "find.sql with item = 9 finds 0"));
  EXPECT_THAT(checksOf(result, "sqlite-cache_size=10"), Contains("find ok other set-ups"));
  EXPECT_EQ(result.profiles.size(), 2);
  EXPECT_EQ(compareRuns(analyze(result), analyze(run(plan))).count(Outcome::AnswerChanged), 0);
}

TEST_F(SqlParameters, ThoseOfOneTableComeFromOneRowByTheSeed) {
  folder.write("q/find.sql", "SELECT id FROM sale WHERE id = :id AND price = :price");
  const std::string plan =
      findPlan +
      "queries.parameters = {id.column = 'sale.id', price.column = 'Sale.Price'}\nqueries.draws = 2\n";
  const std::set<std::string> asked = askedIn(run(plan));
  EXPECT_THAT(asked, ElementsAre(testing::EndsWith("finds 1"), testing::EndsWith("finds 1")));
  EXPECT_EQ(askedIn(run(plan)), asked);
  EXPECT_NE(askedIn(run(plan + "seed = 4")), asked);
}

TEST_F(SqlParameters, AValueStaysAValueInEachDialect) {
  EXPECT_THAT(textsFor(R"(engines = ['sqlite', 'trino', 'spark']
queries.parameters = {a = "it's \\", day = 2026-01-31, n = -3})",
                       "SELECT :a, :day, 1-:N, n::n, ':a' -- :a"),
              ElementsAre(R"(SELECT 'it''s \', '2026-01-31', 1-(-3), n::n, ':a' -- :a)",
                          R"(SELECT 'it''s \', DATE '2026-01-31', 1-(-3), n::n, ':a' -- :a)",
                          R"(SELECT 'it\'s \\', DATE '2026-01-31', 1-(-3), n::n, ':a' -- :a)"));
  EXPECT_THAT(textsFor("engines = 'trino'\nqueries.parameters.at = 2026-01-31T09:47:00", "SELECT :at"),
              ElementsAre("SELECT TIMESTAMP '2026-01-31 09:47:00'"));
  EXPECT_THROW(textsFor("setup = {command = 'mine'}\nqueries.parameters.a = '\\'", "SELECT :a"), InputError);
}

TEST_F(SqlParameters, FaultsAreNamed) {
  folder.write("q/find.sql", "SELECT id FROM sale WHERE item = :item");
  for (const auto& [line, message] :
       std::vector<std::pair<std::string, std::string>>{{"item = []", "must list"},
                                                        {"item.column = 'item'", "TABLE.COLUMN"},
                                                        {"item.column = 'sales.item'", "did you mean 'sale'"},
                                                        {"item.column = 'sale.iten'", "'iten'"},
                                                        {"itme = [1]", "no query has the parameter :itme"}})
    EXPECT_THAT(check(shopPlan + "queries.parameters." + line), HasSubstr(message));
  folder.write("q/find.expected.csv", "id\n5\n");
  EXPECT_THAT(check(shopPlan + "queries.parameters.item = [3]"), HasSubstr("one expected result can't hold"));
}

}  // namespace
}  // namespace limno
