#include <cstdlib>

#include "base/free_port.h"
#include "capabilities/answer_size.h"
#include "drivers/real/conformance.h"
#include "drivers/real/servers.h"
#include "drivers/trino/client.h"
#include "drivers/trino/trino_lake.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "support/sql_runs.h"
#include "tables/answers/result_match.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Trino = SqlRunTest;

TEST_F(Trino, APrivateServerKeepsEveryValueAndAnswersKeywords) {
  const limno::Setup setup = runnableSetup(readySetup("trino"));
  std::unique_ptr<Lake> lake = startTrino(setup, folder.path(), {});
  expectConformingTables(*lake);
  EXPECT_TRUE(cutQueryShort(*lake, true));
  EXPECT_TRUE(cutQueryShort(*lake, false));
  EXPECT_EQ(
      differenceOf(
          lake->query(
              "SELECT INTERVAL '-26' HOUR, CAST('a' AS char(3)), X'6162', ARRAY[1.50], TIME '10:00:00.500'",
              {}),
          rowsFrom(R"([[{"interval": "-P1DT2H"}, "a", "6162", [1.5], "10:00:00.5"]])"), {}, {}),
      "");
  EXPECT_THROW(
      lake->query(
          "SELECT lpad('', 9999, 'x') FROM UNNEST(sequence(1, 9999)) a (i), UNNEST(sequence(1, 9999)) b (j)",
          Job().withDeadline(200)),
      AnswerTooLarge);
  expectSameAsScanOnce(*keywordEngineOn(std::move(lake), setup, {}));
}

TEST_F(Trino, AUsersServerIsReachedOverTlsAndLeftAsItWas) {
  const GuardedTrino server;
  EXPECT_THAT([&] { TrinoClient(server.plainAddress(), {"limno"}, "iceberg").query("SELECT 1", {}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("(401)")));
  TrinoClient admin(server.plainAddress(), server.plainAccess(), "iceberg");
  for (const char* sql : {"CREATE SCHEMA mine", "CREATE TABLE mine.sale AS SELECT 7 AS price"})
    admin.query(sql, {});
  const std::string trusting = server.keys() + fmt::format("certificate = '{}'\n", server.certificate());
  setenv("TRINO_TOKEN", server.token().c_str(), 1);

  const RecordedRun loaded =
      run(shopPlan + "engines = 'sqlite'\n" + trusting +
          "user = 'ada'\npassword = 'hunter2'\nprepare = 'CREATE VIEW one AS SELECT 1 AS n'");
  EXPECT_THAT(checksOf(loaded, "trino"),
              ElementsAre("load ok row counts", "count ok other engines", "top ok other engines"))
      << detailsOf(loaded);
  const limno::Setup withToken = parsePlan(trusting + "token = '${TRINO_TOKEN}'", "p").setups.front();
  expectEveryValueBack(*startTrino(runnableSetup(withToken), folder.path(), {}));

  folder.write("q/count.expected.csv", "n\n1\n");
  const std::string existing = onlyQueries + "queries.only = 'count'\n";
  EXPECT_THAT(checksOf(run(existing + trusting + "schema = 'mine'\ntoken = '${TRINO_TOKEN}'"), "trino"),
              ElementsAre("count ok expected result"));
  EXPECT_EQ(
      countIn(admin.query(
          "SELECT count(*) FROM information_schema.schemata WHERE schema_name <> 'information_schema'", {})),
      1);
  EXPECT_THAT(readBytes(workspace.path("history.sqlite")),
              AllOf(Not(HasSubstr("hunter2")), Not(HasSubstr(server.token()))));

  EXPECT_THAT(check(shopPlan + trusting + "user = 'ada'\npassword = 'hunter3'"),
              AllOf(HasSubstr("refuses the user, password or token"), Not(HasSubstr("hunter3"))));
  EXPECT_THAT(check(shopPlan + server.keys() + "token = '${TRINO_TOKEN}'"), HasSubstr("certificate"));
  EXPECT_THAT(check(existing + trusting + "schema = 'yours'\ntoken = '${TRINO_TOKEN}'"),
              HasSubstr("'yours' does not exist"));
  EXPECT_THAT(
      check(shopPlan + fmt::format("setup = {{engine = 'trino', address = '{}', password = 'hunter2'}}",
                                   server.plainAddress())),
      HasSubstr("only to an https:// address"));
  EXPECT_THAT(check(shopPlan + fmt::format("setup = {{engine = 'trino', address = 'http://127.0.0.1:{}'}}",
                                           freeLoopbackPort())),
              HasSubstr("can't be reached"));
}

}  // namespace
}  // namespace limno
