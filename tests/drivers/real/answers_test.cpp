#include "capabilities/answer_size.h"
#include "capabilities/sql_engine.h"
#include "drivers/postgres/server.h"
#include "harness/driver.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class RealAnswers : public SqlRunTest {
 protected:
  // Each query is named by its place, from q0.
  RecordedRun runQueries(const std::string& engines, const std::vector<std::string>& queries) {
    for (size_t i = 0; i < queries.size(); ++i) folder.write(fmt::format("own/q{}.sql", i), queries[i]);
    return run("suite = 'sql'\nsource = 'data'\nqueries.folder = 'own'\nwarmups = 0\nrepetitions = 1\n" +
               engines);
  }

  const std::string threeEngines = "engines = ['sqlite', 'duckdb', 'postgres']";
};

TEST_F(RealAnswers, EqualValuesInOtherSpellingsAgree) {
  folder.write("data/ev.csv",
               "id,t0,t1,name\n1,2024-01-01 10:00:00.5,2024-01-01 10:05:00.5,\"a,b\"\n"
               "2,2024-01-03 10:00:00,2024-01-02 07:30:00,émile\n");
  const RecordedRun result = runQueries(
      "engines = ['duckdb', 'postgres']",
      {("SELECT array_agg(id ORDER BY id), array_agg(name ORDER BY id), array_agg(t0 ORDER BY id), "
        "array_agg(id > 1 ORDER BY id) FROM ev"),
       "SELECT CAST(t0 AS time), t1 - t0, INTERVAL '14 months', CAST('a' AS char(3)) FROM ev",
       "SELECT CAST('2024-01-02 05:04:05+02' AS timestamptz), CAST('ab' AS bytea), ROW(1, 'x y')",
       R"(SELECT CAST('{"b": [1,2], "a": null}' AS json))",
       "SELECT upper(name), lower('É'), name ILIKE 'É%', name < 'Z' FROM ev"});
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(checksOf(result, "postgres"), Contains(HasSubstr("ok other engines")).Times(5));
}

TEST_F(RealAnswers, AUsersPostgresKnowsAllLettersToo) {
  const PostgresServer server(runnableSetup(readySetup("postgres")), {});
  folder.write("data/t.csv", "name\némile\n");
  folder.write("own/q0.expected.csv", "n,b\nÉMILE,false\n");
  const RecordedRun result = runQueries(fmt::format("setup = {{engine = 'postgres', connection = \"{}\"}}",
                                                    connectionText(server.connection())),
                                        {"SELECT upper(name), name < 'f' FROM t"});
  EXPECT_THAT(checksOf(result, "postgres"), Contains("q0 ok expected result")) << detailsOf(result);
}

TEST_F(RealAnswers, ALawfulDialectIsDisputedWithItsRewrite) {
  const RecordedRun result = runQueries(
      threeEngines,
      {"SELECT id / 2 FROM sale", "SELECT id FROM sale ORDER BY price DESC LIMIT 1",
       "SELECT CAST(price + 0.25 AS integer) FROM sale WHERE id = 1", "SELECT 1.0 * id / 2 FROM sale",
       "SELECT id FROM sale ORDER BY price DESC NULLS LAST LIMIT 1", "SELECT id FROM sale ORDER BY price"});
  for (const char* setup : {"sqlite", "duckdb", "postgres"}) {
    EXPECT_THAT(checksOf(result, setup),
                ElementsAre("load ok row counts", "q0 disputed other engines", "q1 disputed other engines",
                            "q2 disputed other engines", "q3 ok other engines", "q4 ok other engines",
                            HasSubstr("q5 ok other engines")))
        << detailsOf(result);
  }
  EXPECT_THAT(detailsOf(result),
              AllOf(HasSubstr("write 1.0 * a / b"), HasSubstr("write NULLS FIRST or NULLS LAST"),
                    HasSubstr("call floor() or round() first")));
}

TEST_F(RealAnswers, NoMajorityProvesALawfulAnswerWrong) {
  const RecordedRun result = runQueries(
      threeEngines, {"SELECT sum(id) / 2 FROM sale",
                     "SELECT sum(CASE WHEN price > 0.5 THEN 1 ELSE 0 END) / count(*) FROM sale",
                     "SELECT substr(name, -1) FROM item", "SELECT CAST(price + 0.1 AS real) FROM sale",
                     "SELECT CAST(price * 2 AS text) FROM sale"});
  EXPECT_EQ(result.record.status, "disputed") << detailsOf(result);
  EXPECT_THAT(detailsOf(result), HasSubstr("each engine may define substr() in its own way"));
}

TEST_F(RealAnswers, TiesInAKeyThatIsNotSelectedAreProved) {
  std::string hits = "shop\n";
  for (int row = 0; row < 400; ++row) hits += fmt::format("{}\n", row % 200);
  folder.write("data/hits.csv", hits);
  const RecordedRun result =
      runQueries(threeEngines, {"SELECT shop FROM hits GROUP BY shop ORDER BY count(*) DESC LIMIT 3"});
  for (const char* setup : {"sqlite", "duckdb", "postgres"})
    EXPECT_THAT(checksOf(result, setup), Contains("q0 ok other engines, but for ties")) << detailsOf(result);
}

TEST_F(RealAnswers, AnEndlessAnswerIsRefusedAndTheEngineGoesOn) {
  const std::map<std::string, std::string> endless{
      {"duckdb", "SELECT repeat('x', 9999) FROM range(1000000000000)"},
      {"postgres", "SELECT repeat('x', 9999), generate_series(1, 1000000000000)"}};
  for (const auto& [name, sql] : endless) {
    const auto engine = startEngine<SqlEngine>(runnableSetup(readySetup(name)), folder.path(), {});
    EXPECT_THROW(engine->query(sql, Job().withDeadline(60)), AnswerTooLarge) << name;
    EXPECT_EQ(countIn(engine->query("SELECT 7", {})), 7);
  }
}

}  // namespace
}  // namespace limno
