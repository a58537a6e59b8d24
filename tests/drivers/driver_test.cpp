#include "harness/driver.h"

#include <cstdlib>
#include <filesystem>

#include "base/atomic_file.h"
#include "base/json.h"
#include "base/wire.h"
#include "capabilities/answer_rows.h"
#include "drivers/postgres/server.h"
#include "harness/install/installation.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/secrets.h"
#include "harness/plan/sql_file.h"
#include "report/engine_tables.h"
#include "suites/sql/keys.h"
#include "support/runs.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using EngineRun = RunTest;

TEST(SqlFile, SplitsStatementsAndRepeatsHops) {
  const SqlFile file(
      "-- a comment; no statement\n-- name: index\nA;\r\nB ';'\n  C; \n\n"
      "-- name: connect\nh0\n-- each hop\nh{hop}<{previous}\n-- end of hop\n-- each inner hop\ni{hop}\n-- "
      "end of hop\n{inner} {radius} {top:Int}",
      "f.sql");
  EXPECT_THAT(file.statements("index"), ElementsAre("A\n", "B ';'\n  C\n"));
  EXPECT_EQ(file.statement("connect", 1), "h0\nh1<0\n0 1 {top:Int}\n");
  EXPECT_EQ(file.statement("connect", 3), "h0\nh1<0\nh2<1\nh3<2\ni1\ni2\n2 3 {top:Int}\n");
}

TEST(SqlFile, NamesTheLineOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nSELECT 1", "f.sql:2: SQL must follow"},
      {"-- name: mach\n", "f.sql:1: unknown section 'mach'; did you mean 'match'?"},
      {"-- name: match\nA\n-- name: match\nB", "f.sql:3: there are two sections"},
      {"-- name: match\nA;\nB;", "f.sql:1: the section 'match' must have exactly one"},
      {"-- name: size\n", "must have exactly one"},
      {"-- name: connect\n-- each hop\nA", "lacks a line '-- end of hop'"}};
  for (const auto& fault : cases)
    EXPECT_THAT(inputErrorOf([&] { SqlFile(fault.first, "f.sql"); }), HasSubstr(fault.second));
}

TEST(AnswerRows, RefuseAnyOtherShape) {
  for (const char* rows : {"null", "[1]", "[[1, 2]]", "[[-1, 1, 1]]", "[[1.5, 1, 1]]", R"([["1", 1, 1]])",
                           "[[4294967296, 1, 1]]", "[[1, 2, 3], [2, 2, 4]]"}) {
    EXPECT_THROW(answerFromJsonRows(Task::Match, Json::parse(rows)), EngineError) << rows;
  }
  EXPECT_THROW(answerFromJsonRows(Task::Rank, Json::parse("[[1, 0.5, [-1]]]")), EngineError);
  for (const auto& [task, rows, answer] : std::vector<std::tuple<Task, std::string, Answer>>{
           {Task::Rank, "[[1, 0.1, [1, 2]]]", RankedAnswers{{1, 0.1, {1, 2}}}},
           {Task::Connect, "[[1, 9, 1152921504606846976], [2, 9, 1152921504606846976]]",
            NodeSet{9, uint64_t{1} << 60U, {1, 2}}},
           {Task::Aggregate, R"([["a", 2]])", KeywordCounts{{"a", 2}}},
           {Task::Similar, "[[3, 1]]", SimilarNodes{{3, 1}}}}) {
    EXPECT_EQ(answerFromJsonRows(task, Json::parse(rows)), answer);
    EXPECT_EQ(fromWire<Answer>(toWire(answer)), answer);
  }
}

TEST(Secrets, StayOutOfTheRecordedPlanAndOfMessages) {
  for (const char* keys :
       {"engine = 'postgres'\nconnection = 'host=db password=hunter2 user=me'",
        "engine = 'postgres'\nconnection = \"host=db password = 'hunter2 \\\\' x' user=me\"",
        "engine = 'postgres'\nconnection = 'postgresql://me:hunter2@db/lake'",
        "engine = 'postgres'\nconnection = 'postgres://db/lake?sslpassword=hunter2'",
        "command = 'w --password hunter2 db'", "command = ['w', '--api-key=hunter2 x', 'db']",
        "command = 'w https://me:hunter2@db/'", "command = 'env DB_TOKEN=hunter2 w db'",
        "command = 'db'\nsettings.a = 'password = hunter2'",
        "command = 'db'\nsettings.a = \"password='x hunter2'\"",
        "command = 'db'\nsettings.a = 'Pwd={x;hunter2}'", "command = 'w me:hunter2@tcp(db:3306)/lake'",
        "command = ['db', '{\"password\":\"hunter2\"}']", "command = ['db', 'w --password hunter2 -v']",
        "command = 'db'\nsettings.s3.secret_key = 'hunter2'",
        "command = 'w'\nsettings.url = 'jdbc:x://db?password=hunter2&a=b'"}) {
    const Plan plan = parsePlan(std::string("[[setup]]\n") + keys, "p.toml");
    const std::string recorded = planTextWithoutSecrets(plan);
    EXPECT_THAT(recorded, AllOf(Not(HasSubstr("hunter2")), HasSubstr("db"))) << keys;
    EXPECT_EQ(parsePlan(recorded, "").setups.size(), 1U);
    EXPECT_THAT(Secrets(plan.setups[0]).hiddenIn("no: hunter2 ' x, x hunter2 x, x;hunter2"), HasSubstr("***"))
        << keys;
  }
}

TEST(Secrets, AreFoundWhenCutOrEscaped) {
  const limno::Setup setup{
      .command = {"w"},
      .settings = {{"token", "abcdefghijklmnop"}, {"password", "ü\"x"}, {"max_tokens", "5"}}};
  EXPECT_EQ(Secrets(setup).hiddenIn(R"(abcdefghij… ghijklmnop "\u00fc\"x" 5)"), R"(***… *** "***" 5)");
  EXPECT_EQ(withoutSecrets(setup).settings.at("max_tokens"), "5");
}

TEST(Secrets, AreNotRepeatedFromAConnectionThatCantBeRead) {
  for (const char* text : {"hunter2", "password=a hunter2", "postgresql://me:a@hunter2@db",
                           "postgresql://me:a/hunter2@db", "postgresql://me:hunter2%zz@db"}) {
    EXPECT_THAT(inputErrorOf([&] {
                  parsePlan(fmt::format("[[setup]]\nengine = 'postgres'\nconnection = '{}'", text), "p.toml");
                }),
                AllOf(HasSubstr("p.toml:3: "), Not(HasSubstr("hunter2"))));
  }
}

TEST(Secrets, ComeFromTheEnvironment) {
  setenv("LIMNO_TEST_VALUE", "it's secret", 1);
  const limno::Setup setup{
      .name = "pg", .engine = "postgres", .connection = "host=db password=${LIMNO_TEST_VALUE}"};
  EXPECT_EQ(withVariablesFilledIn(setup).connection, R"(host=db password='it\'s secret')");
  EXPECT_EQ(withoutSecrets(setup), setup);
  EXPECT_EQ(Secrets(setup).hiddenIn("no it's secret"), "no ***");
  unsetenv("LIMNO_TEST_VALUE");
  EXPECT_THAT(inputErrorOf([&] { runnableSetup(setup); }), HasSubstr("LIMNO_TEST_VALUE, which is not set"));
}

TEST(Installation, CountsOnlyOnceItIsWhole) {
  const TempFolder cache;
  setenv("LIMNO_CACHE", cache.path().c_str(), 1);
  const Installation installation("duckdb", "9.9");
  const auto failHalfway = [](const std::string& folder) {
    makeFolders(folder);
    throw Canceled();
  };
  EXPECT_THROW(installation.make({}, failHalfway), Canceled);
  EXPECT_FALSE(pathExists(cache.path("engines/duckdb-9.9")));
  EXPECT_THAT(
      inputErrorOf([] { runnableSetup({.name = "new", .engine = "duckdb", .version = "9.9"}); }),
      HasSubstr("'new' is not ready: not installed; run 'limno engines install duckdb --version 9.9'"));
  installation.make({}, makeFolders);
  installation.make({}, failHalfway);
  EXPECT_TRUE(installation.readiness().ready);
  EXPECT_THAT(findDriver("duckdb").readiness(readySetup("duckdb")).detail,
              HasSubstr("other installed versions: 9.9"));
  for (const char* version : {"../x", "1/..", "-U", "1 2"})
    EXPECT_THAT(inputErrorOf([&] { Installation("duckdb", version); }), HasSubstr("is no version"));
  unsetenv("LIMNO_CACHE");
}

TEST(Installation, IsMadeAnewAfterAKillAndOnceItsPythonIsGone) {
  const TempFolder cache;
  setenv("LIMNO_CACHE", cache.path().c_str(), 1);
  const Installation installation("duckdb", "9.9");
  const std::string half = cache.write("engines/duckdb-9.9/half", "");
  EXPECT_FALSE(installation.isComplete());

  const auto fill = [&](const std::string&) {
    for (const char* name : {"pyvenv.cfg", "bin/python", "lib/.DS_Store", "lib/python3.13/x"})
      writeFileAtomically(installation.path(name), "");
  };
  installation.make({}, fill);
  EXPECT_FALSE(pathExists(half));
  EXPECT_EQ(installation.pythonPackage("a"), installation.path("lib/python3.13/site-packages/a"));

  removeTree(installation.path("bin/python"));
  EXPECT_FALSE(installation.isComplete());
  installation.make({}, fill);
  EXPECT_TRUE(installation.isComplete());
  unsetenv("LIMNO_CACHE");
}

TEST(Installation, WaitsForAnotherThatIsUnderWay) {
  const TempFolder cache;
  setenv("LIMNO_CACHE", cache.path().c_str(), 1);
  const Installation installation("duckdb", "9.9");
  installation.make({}, [&](const std::string& folder) {
    makeFolders(folder);
    EXPECT_THROW(installation.make(Job().withDeadline(0.05), makeFolders), DeadlinePassed);
    EXPECT_TRUE(isFolder(folder));
  });
  EXPECT_TRUE(installation.isComplete());
  unsetenv("LIMNO_CACHE");
}

TEST(PostgresPrograms, AreNotThoseOfAClientAlone) {
  const TempFolder folder;
  const std::string path = environmentVariable("PATH");
  setenv("LIMNO_CACHE", folder.path().c_str(), 1);
  setenv("PATH", folder.path("client").c_str(), 1);
  std::filesystem::permissions(folder.write("client/initdb", ""), std::filesystem::perms::owner_all);
  EXPECT_THAT(postgresPrograms({}), Not(testing::EndsWith("/client")));
  folder.write("client/postgres", "");
  EXPECT_THAT(postgresPrograms({}), testing::EndsWith("/client"));
  setenv("PATH", path.c_str(), 1);
  unsetenv("LIMNO_CACHE");
}

TEST_F(EngineRun, SqliteAnswersFourTasksAndLacksRank) {
  const RecordedRun result = run(
      toyPlan + "engines = ['sqlite', 'ease']\ntasks = ['rank', 'match', 'connect', 'aggregate', 'similar']");
  EXPECT_EQ(result.record.status, "ok");
  EXPECT_THAT(stepsOf(result, "sqlite"), ElementsAre("index ok", "rank unsupported", "match ok", "connect ok",
                                                     "aggregate ok", "similar ok"));
  EXPECT_THAT(stepsOf(result, "ease"), ElementsAre("import ok", "index ok", "rank ok", "match ok",
                                                   "connect ok", "aggregate ok", "similar ok"));
  EXPECT_EQ(result.record.environment.at("storage of sqlite"), "disk");
  for (const Sample& sample : result.samples) {
    EXPECT_TRUE(sample.step != "match" || sample.checkedBy == "linear scan");
    EXPECT_TRUE(sample.unit != "B" || sample.value > 0);
  }
  EXPECT_THAT(namesInFolder(workspace.root()), ElementsAre("history.sqlite"));
}

TEST_F(EngineRun, APlansSqlReplacesSectionsAndIsChecked) {
  folder.write("own.sql", "-- name: match\nSELECT 0, 1, 0;\n-- name: similar\nSELECT * FROM nowhere;");
  const RecordedRun result =
      run(toyPlan + fourTasks + "setup = {engine = 'sqlite', sql = 'own.sql', settings.cache_size = 100}");
  EXPECT_THAT(stepsOf(result, "sqlite"),
              ElementsAre("index ok", "match wrong", "connect ok", "aggregate ok", "similar failed"));
  EXPECT_THAT(detailsOf(result), HasSubstr("no such table: nowhere"));
  EXPECT_TRUE(result.record.environment.contains("sql of sqlite"));
}

TEST_F(EngineRun, ACheckFindsAnUnknownSetting) {
  const Plan plan =
      parsePlan(toyPlan + "setup = {engine = 'sqlite', settings.cash_size = 1}", folder.path("plan.toml"));
  EXPECT_THAT(inputErrorOf([&] { checkPlan(workspace, plan, {}); }),
              HasSubstr("SQLite has no pragma 'cash_size'"));
}

TEST_F(EngineRun, ACheckFindsFaultySqlAndATaskThatNoOneOffers) {
  folder.write("own.sql", "-- name: match\nSELEC 1");
  const auto check = [&](const std::string& keys) {
    return checkPlan(workspace, parsePlan(toyPlan + keys, folder.path("plan.toml")), {});
  };
  EXPECT_THAT(inputErrorOf([&] { check(fourTasks + "setup = {engine = 'sqlite', sql = 'own.sql'}"); }),
              HasSubstr("'sqlite' fails at 'match': near \"SELEC\""));
  EXPECT_THAT(check("engines = 'sqlite'"), ElementsAre(HasSubstr("sqlite offers none of the plan's tasks")));
}

TEST_F(EngineRun, WarnsOfAnswersThatAreNearlyAlwaysEmpty) {
  folder.write("q.txt", "# apart\ngraph ada\nlake eve\n\n# together\ngraph lake\nlake eve\n");
  EXPECT_THAT(run(toyPlan + "tasks = ['match', 'similar']").record.warnings,
              ElementsAre(HasSubstr("the answers of match are nearly always empty in apart, so")));
}

TEST_F(EngineRun, SweepsThreadsAndClients) {
  const RecordedRun result = run(
      toyPlan +
      "engines = ['ease', 'sqlite']\ntasks = 'connect'\nthreads = [2, 1]\nclients = [1, 3]\nduration = 0.01");
  EXPECT_EQ(result.record.status, "ok");
  std::vector<std::string> loads;
  for (const SummaryRow& row : summarize(result.samples)) {
    if (row.key.metric != "throughput" || row.key.phase != Phase::Measured) continue;
    loads.push_back(fmt::format("{} {} {}", row.key.setup, row.xName, *row.key.x));
    EXPECT_EQ(row.checkedBy, "linear scan");
    EXPECT_GT(row.median.value, 0);
  }
  EXPECT_THAT(loads,
              AllOf(testing::SizeIs(8), testing::IsSupersetOf({"ease-t1 clients 1", "sqlite-t2 clients 3"})));
  EXPECT_THAT(rowsOf(result), testing::Contains("12 connect mine p50 2 ok").Times(8));
}

TEST(Drivers, AMisspeltNameGetsASuggestionOrEachKnownNameOnce) {
  EXPECT_THAT(inputErrorOf([] { installNamed("kafk", "", {}); }), HasSubstr("did you mean 'kafka'?"));
  const std::string message = inputErrorOf([] { readySetup("worker"); });
  EXPECT_THAT(message, HasSubstr("spark-paimon,"));
  EXPECT_EQ(message.find("spark-paimon,"), message.rfind("spark-paimon,"));
}

TEST_F(RunTest, Fts5AnswersTheTasksThatNeedNoEdges) {
  EXPECT_THAT(
      stepsOf(run(toyPlan + "engines = 'sqlite-fts5'\ntasks = ['match', 'connect', 'aggregate', 'similar']"),
              "sqlite-fts5"),
      ElementsAre("index ok", "match ok", "connect unsupported", "aggregate ok", "similar ok"));
}

}  // namespace
}  // namespace limno
