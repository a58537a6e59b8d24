#include "drivers/real/conformance.h"

#include "base/clock.h"
#include "base/paths.h"
#include "drivers/postgres/dialect_sql.h"
#include "drivers/postgres/server.h"
#include "drivers/real/sql_servers.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "support/processes.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// Spark's and Trino's own tests call the same checks.
struct Target {
  std::string name;
  std::function<std::unique_ptr<SqlServer>()> startServer;
  EngineQuirks quirks;
  bool goesOnAfterCancel = false;  // The others are ended, and started anew.
  bool canBeStopped = true;
  std::string endless = kEndlessQuery;
};

std::ostream& operator<<(std::ostream& out, const Target& target) {
  return out << target.name;
}

class Conformance : public SqlRunTest, public testing::WithParamInterface<Target> {
 protected:
  Conformance() { setenv("TZ", "America/St_Johns", 1); }

  std::unique_ptr<SqlEngine> start(const std::string& moreKeys = {}) {
    const std::string own = folder.path(fmt::format("engine {}", ++starts));
    makeFolders(own);
    return startEngine<SqlEngine>(
        runnableSetup(parsePlan("suite = 'sql'\n" + setupText() + moreKeys, "").setups.front()), own, {});
  }

  std::string setupText() const {
    return "[[setup]]\n" + (server ? server->keys() : fmt::format("engine = '{}'\n", GetParam().name));
  }

  std::string schemas(SqlEngine& engine) const {
    std::string names;
    for (const SqlRow& row : engine.query(server->schemasSql(), {}).rows)
      names += asciiLowered(row.at(0).text) + ' ';
    return names;
  }

  // A server notices within moments that it is to stop.
  void expectIdle(SqlEngine& observer) const {
    if (server->runningSql().empty()) return;
    for (int look = 0; look < 100 && countIn(observer.query(server->runningSql(), {})).value_or(0) != 0;
         ++look)
      sleepSeconds(0.1);
    EXPECT_EQ(countIn(observer.query(server->runningSql(), {})).value_or(0), 0);
  }

  std::unique_ptr<SqlServer> server;
  int starts = 0;
};

class EmbeddedConformance : public Conformance {};
class ServerConformance : public Conformance {};

TEST_P(EmbeddedConformance, Holds) {
  std::unique_ptr<SqlEngine> engine = start();
  expectConformingTables(*engine, GetParam().quirks);
  const Profile profile = engine->profile("SELECT sum(j) FROM n WHERE i % 100 = 3", true, {});
  EXPECT_THAT(profile.operators, testing::Contains(testing::Field(&Operator::kind, Operator::Kind::Scan)))
      << profile.raw;
  EXPECT_EQ(cutQueryShort(*engine, true), GetParam().goesOnAfterCancel);
  engine.reset();
  EXPECT_THAT(descendants(), testing::IsEmpty());

  folder.write("q/a.sql", "SELECT sum((a.id + b.id + c.id + d.id) % 7) FROM many a, many b, many c, many d");
  std::string many = "id\n";
  for (int id = 0; id < 2000; ++id) many += fmt::format("{}\n", id);
  folder.write("data/many.csv", many);
  folder.write("q/count.expected.csv", "n\n4\n");
  EXPECT_THAT(
      checksOf(run(shopPlan + "timeout = 1\nprofiles = false\nqueries.only = ['a', 'count']\n" + setupText()),
               GetParam().name),
      ElementsAre("load ok row counts", "a timeout unchecked", "count ok expected result"));
  folder.write("q/a.sql", "WITH gone AS (DELETE FROM sale RETURNING id) SELECT * FROM gone");
  EXPECT_THAT(check(shopPlan + setupText()), HasSubstr("a query may only read"));
}

TEST_P(ServerConformance, Holds) {
#ifndef __linux__
  GTEST_SKIP() << "The servers are installed on Linux only.";
#endif
  server = GetParam().startServer();
  std::unique_ptr<SqlEngine> owner = start();
  expectConformingTables(*owner, GetParam().quirks);
  const std::string before = schemas(*owner);
  const std::string schema = before.substr(before.find("limno_"), 22);

  // The first engine's tables stand for the user's own.
  for (const bool byCancel : {true, false}) {
    if (!GetParam().canBeStopped) break;
    const std::unique_ptr<SqlEngine> reader = start(fmt::format("schema = '{}'", schema));
    EXPECT_TRUE(cutQueryShort(*reader, byCancel, GetParam().endless));
    expectIdle(*owner);
  }
  const RecordedRun loaded =
      run(shopPlan + fmt::format("profiles = {}\nengines = 'sqlite'\n", GetParam().canBeStopped) +
          setupText() + "name = 'it'");
  EXPECT_THAT(checksOf(loaded, "it"),
              ElementsAre("load ok row counts", "count ok other engines", "top ok other engines"))
      << detailsOf(loaded);
  EXPECT_EQ(schemas(*owner), before);
  EXPECT_THAT(readBytes(workspace.path("history.sqlite")), Not(HasSubstr("hunter2")));

  folder.write("mine/count.sql", "SELECT count(*) FROM n");
  folder.write("mine/count.expected.csv", "n\n2000\n");
  const std::string existing = fmt::format(
      "suite = 'sql'\nqueries.folder = 'mine'\nrepetitions = 1\nprofiles = false\n{}name = 'it'\nschema = "
      "'{}'",
      setupText(), schema);
  EXPECT_THAT(checksOf(run(existing), "it"), ElementsAre("count ok expected result"));
  folder.write("mine/drop.sql", "DELETE FROM n");
  EXPECT_THAT(check(existing), HasSubstr("only read"));
  EXPECT_EQ(countIn(owner->query("SELECT count(*) FROM n", {})), 2000);

  const std::unique_ptr<SqlEngine> observer = start();
  owner.reset();
  EXPECT_THAT(schemas(*observer), Not(HasSubstr(schema)));
}

// Sail answers nobody while it works on a cross join.
Target sailThrough(const std::string& engine) {
  return {.name = engine,
          .startServer = [engine] { return startSail(engine); },
          .quirks = {.nameQuote = '`', .tellsSizes = false},
          .endless = "SELECT sum(hash(id) % 2) FROM range(1000000000000)"};
}

std::string nameOfTarget(const testing::TestParamInfo<Target>& one) {
  std::string name = one.param.name;
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(, EmbeddedConformance,
                         testing::Values(Target{.name = "sqlite", .goesOnAfterCancel = true},
                                         Target{.name = "postgres", .goesOnAfterCancel = true},
                                         Target{"duckdb"}, Target{"duckdb-iceberg"}, Target{"duckdb-delta"},
                                         Target{"duckdb-ducklake"},
                                         Target{.name = "clickhouse", .goesOnAfterCancel = true},
                                         Target{.name = "clickhouse-iceberg", .goesOnAfterCancel = true},
                                         Target{.name = "clickhouse-delta", .goesOnAfterCancel = true},
                                         Target{"datafusion"}, Target{"lance"}),
                         nameOfTarget);

INSTANTIATE_TEST_SUITE_P(
    , ServerConformance,
    testing::Values(
        Target{"mysql", startMariaDb, {.nameQuote = '`'}},
        // Debian's version has no dates before 1970 and no fractions of a second, and Limno refuses those.
        Target{.name = "clickhouse",
               .startServer = startClickhouseServer,
               .quirks = {.valuesItCannotHold = {{"1969", "1979"}, {".123456", ""}}},
               .endless = "SELECT sum(number % 7) FROM system.numbers"},
        sailThrough("flightsql"), sailThrough("adbc"),
        // The emulator gives a NULL timestamp back as 1970, and has neither EXPLAIN nor a way to stop a
        // query.
        Target{.name = "snowflake",
               .startServer = startSnowflakeEmulator,
               .quirks = {.tellsSizes = false,
                          .valuesItCannotHold = {{",,,,,,\n", ",,,,,,2000-01-01\n"},
                                                 {"null, null],", "null, \"2000-01-01\"],"}}},
               .canBeStopped = false}),
    nameOfTarget);

// PostgreSQL stands in for the two systems that speak its protocol. It takes all of their SQL but FLUSH.
TEST(DialectConformance, HoldsOnPostgres) {
  const PostgresServer server(runnableSetup(readySetup("postgres")), {});
  const limno::Setup setup{.engine = "risingwave", .connection = connectionText(server.connection())};
  PostgresDialect risingWave = risingWaveDialect();
  risingWave.afterWriting = "SELECT 1";
  for (const PostgresDialect& dialect : {risingWave, materializeDialect()}) {
    const TempFolder folder;
    const std::unique_ptr<SqlEngine> engine = startPostgresDialect(dialect, setup, folder.path(), {});
    EXPECT_EQ(countIn(engine->query("SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'limno%'", {})), 1);
    expectConformingTables(*engine, {.tellsSizes = !dialect.tableBytes.empty()});
    EXPECT_THAT(engine->profile("SELECT * FROM n", true, {}).raw, HasSubstr("Seq Scan on n"));
    EXPECT_TRUE(cutQueryShort(*engine, true));
    EXPECT_TRUE(cutQueryShort(*engine, false));
  }
}

}  // namespace
}  // namespace limno
