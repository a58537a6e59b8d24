#include "base/free_port.h"
#include "base/paths.h"
#include "drivers/mysql/stream_load.h"
#include "drivers/real/sql_servers.h"
#include "harness/engine_error.h"
#include "support/loopback_server.h"
#include "support/sql_runs.h"
#include "tables/staging/staging.h"

// These servers are installed on Linux only.
#ifdef __linux__
namespace limno {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class RealProtocols : public SqlRunTest {
 protected:
  // Checks a plan with one part of the server's keys replaced.
  std::string checkWith(const SqlServer& server, const std::string& part, const std::string& other) {
    std::string keys = server.keys();
    return check(shopPlan + "[[setup]]\n" + keys.replace(keys.find(part), part.size(), other));
  }
};

TEST_F(RealProtocols, AWrongPasswordAndAStrangeCertificateAreRefused) {
  for (const auto start : {startMariaDb, startClickhouseServer}) {
    const std::unique_ptr<SqlServer> server = start();
    EXPECT_THAT(checkWith(*server, "hunter2", "hunter3"), AllOf(HasSubstr("ada"), Not(HasSubstr("hunter3"))));
    EXPECT_THAT(checkWith(*server, "certificate =", "#"), HasSubstr("certificate"));
  }
}

TEST_F(RealProtocols, AnOldClickhouseIsNotGivenADateThatItWouldChange) {
  folder.write("data/birth.csv", "id,day\n1,1969-12-31\n");
  EXPECT_THAT(check(shopPlan + "[[setup]]\n" + startClickhouseServer()->keys()),
              HasSubstr("only the years 1970 to 2105, but 'day'"));
}

TEST_F(RealProtocols, MariaDbGivesTheAnswersOfTpchAndItsProfiles) {
  const std::unique_ptr<SqlServer> server = startMariaDb();
  const RecordedRun result =
      run("suite = 'sql'\nworkload = 'tpch'\nscales = 0.01\nwarmups = 0\nrepetitions = 1\nengines = "
          "['clickhouse', 'lance']\n[[setup]]\n" +
          server->keys());
  EXPECT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_THAT(checksOf(result, "mysql"), testing::Contains("q13 ok expected result"));
  const auto first = std::ranges::find(result.profiles, "mysql", &Profile::setup);
  ASSERT_NE(first, result.profiles.end());
  EXPECT_THAT(first->operators, testing::Contains(AllOf(testing::Field(&Operator::table, "lineitem"),
                                                        testing::Field(&Operator::rowsRead, 60175))));
}

// No emulator of BigQuery can be had. This shows only that its driver takes all of Limno's options.
TEST_F(RealProtocols, BigQuerysDriverGetsAsFarAsAskingForAToken) {
  leaveTheNetwork();
  const LoopbackServer proxy([](const std::string&) { return httpResponse("403 Not from a test", ""); });
  setenv("HTTPS_PROXY", proxy.url("").c_str(), 1);
  const std::string credentials = folder.write(
      "user.json",
      R"({"type": "authorized_user", "client_id": "a", "client_secret": "b", "refresh_token": "c"})");
  setenv("GOOGLE_APPLICATION_CREDENTIALS", credentials.c_str(), 1);
  EXPECT_THAT(check(shopPlan + "load_timeout = 20\n[[setup]]\nengine = 'bigquery'\ncatalog_name = 'shop'"),
              HasSubstr("/token\": Not from a test"));
}

TEST_F(RealProtocols, AStreamLoadFollowsTheRedirectAndKeepsEachValue) {
  const std::string port = std::to_string(freeLoopbackPort());
  const Daemon server({"python3", projectFile("tests/drivers/real/stream_load_server.py"), port},
                      folder.path("log"), "Listening");
  std::vector<std::string> warnings;
  const StagedTable table =
      stageTable({"t", {folder.write("t.csv", "id,price,name\n1,0.10,\"ü\n\"\n2,,\"\"\n")}},
                 {folder.path("q")}, warnings, {});
  limno::Setup setup{
      .options = {{"load_address", "http://127.0.0.1:" + port}, {"user", "ada"}, {"password", "hunter2"}}};
  streamLoad(setup, "shop", table, {});
  EXPECT_EQ(readBytes(folder.path("received")),
            R"(/back/api/shop/t/_stream_load [{"id": "1", "price": "0.1", "name": "ü\n"}, )"
            R"({"id": "2", "price": null, "name": ""}])");
  setup.options["password"] = "hunter3";
  EXPECT_THROW(streamLoad(setup, "shop", table, {}), EngineError);
}

}  // namespace
}  // namespace limno
#endif
