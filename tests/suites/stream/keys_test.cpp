#include "suites/sql/keys.h"

#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "suites/stream/query_choice.h"
#include "support/runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Plan streamPlan(const std::string& text) {
  return parsePlan("suite = 'stream'\n" + text, "/plans/p.toml");
}

TEST(StreamPlan, ReadsBackAsItWasWritten) {
  const Plan own = streamPlan(R"(rate = [900, 30]
batch_window = 0.25
dump = "rows"
events = {update = 40, cancel = 0, items = 1, source = "postgres", hot_keys = 2, hot_rate = 5}
failures.kill_job = [50, 20]
broker = {address = "a:1, [::1]:2", partitions = 6, replication = 3, tls = true, mechanism = "scram-sha-256", user = "ada", password = "${SECRET}"}
queries = {every_events = 100, minutes = 2, only = ["q2", "q1"]}
query = [{name = "q1", every = 0.5}, {name = "q2", minutes = 9}]
setup = {engine = "flink", version = "2.2.0", connection = "host=db"}
)");
  EXPECT_THAT(own.scales, ElementsAre(30, 900));
  EXPECT_EQ(own.config<StreamConfig>().dump, "/plans/rows");
  EXPECT_EQ(own.config<StreamConfig>().timingOf("q1"), (QueryTiming{0.5, 0, 2}));
  EXPECT_EQ(own.config<StreamConfig>().timingOf("q2"), (QueryTiming{5, 100, 9}));
  for (const Plan& plan : {own, readyPlan("stream-small"), readyPlan("stream-rates"),
                           readyPlan("stream-lakes"), readyPlan("stream-cdc"), readyPlan("stream-recovery")})
    EXPECT_EQ(parsePlan(planText(plan, "/plans"), "/plans/p.toml"), plan);
  EXPECT_THAT(planText(readyPlan("stream-small")), testing::Not(testing::HasSubstr("[failures]")));
}

TEST(StreamPlan, FaultsAreNamed) {
  for (const auto& one : std::vector<std::pair<std::string, std::string>>{
           {"scales = 5", "p.toml:2: the stream suite has 'rate'"},
           {"source = 'x'", "takes no 'source'"},
           {"rate = 0", "from 1 to"},
           {"mode = 'find_rate'", "did you mean 'find-rate'"},
           {"mode = 'find-rate'\nrate = [1, 2]", "starts from one rate"},
           {"duration = [1, 2]", "takes one number"},
           {"batch_window = 30", "'max_delay' must be longer"},
           {"events = {update = 60, cancel = 20}", "must leave more"},
           {"events.hot_keys = 13", "only half of 'rate'"},
           {"events.hot_rate = 30", "goes with 'hot_keys' only"},
           {"failures.kill_job = [10, 120]", "before the stream's end"},
           {"mode = 'find-rate'\nfailures.restart_broker = 10", "can't have failures"},
           {"failures.restart_broker = 10\nbroker.address = 'a:1'", "only a broker that it has started"},
           {"queries.every_events = 20", "100 times a second"},
           {"queries = {every = 1, every_events = 1}", "not both"},
           {"query = {every = 1}", "needs a name"},
           {"query = [{name = 'q1'}, {name = 'q1'}]", "two queries"},
           {"broker.address = 'a:1,b'", "host:port"},
           {"broker.replication = 2", "single node"},
           {"broker = {address = 'a:1', user = 'ada', password = 'hunter2'}",
            "must name an environment variable"},
           {"broker = {address = '127.0.0.1:1, a:1', user = 'ada', password = '${SECRET}'}", "only over TLS"},
           {"broker = {address = 'a:1', user = 'ada'}", "goes with 'password' only"},
           {"broker = {address = 'a:1', certificate = 'ca.pem'}", "goes with 'tls = true' only"},
           {"setup = {engine = 'flink', connection = 'host=/run/postgresql'}", "must name a host"}})
    EXPECT_THAT(inputErrorOf([&] { streamPlan(one.first); }), HasSubstr(one.second));
}

TEST(StreamPlan, EachSuiteTakesOnlyItsOwnSetUps) {
  EXPECT_THAT(namesOf(readySetupsFor("stream")),
              ElementsAre("duckdb", "clickhouse", "spark-iceberg", "spark-paimon", "spark-postgres", "flink",
                          "flink-paimon", "flink-iceberg"));
  for (const auto& one :
       std::vector<std::array<std::string, 3>>{{"spark", "stream", "spark-postgres"},
                                               {"sqlite", "stream", "no job that reads a stream"},
                                               {"kafka", "stream", "unknown engine 'kafka'"},
                                               {"flink", "keyword", "nothing but streams"}})
    EXPECT_THAT(inputErrorOf([&] { suiteSqlFor(readySetup(one[0]), one[1]); }), HasSubstr(one[2]));
}

TEST(StreamPlan, AllSetUpsMustHaveTheSameQueries) {
  const TempFolder folder;
  const auto chosen = [&](const std::string& sql, const std::string& more) {
    const Plan plan = streamPlan(fmt::format("setup = {{name = 'own', engine = 'duckdb', sql = '{}'}}\n{}",
                                             folder.write("own.sql", sql), more));
    return chosenQueries(plan.config<StreamConfig>(), plan.setups);
  };
  const std::string mine = "-- name: query mine\nSELECT 1;";
  EXPECT_THAT(chosen(mine, "query = {name = 'q2', every = 0}"),
              ElementsAre("mine", "q1", "q3", "q4", "q5", "q6"));
  EXPECT_THAT(chosen(mine, "engines = 'flink'\nqueries.only = 'q2'"), ElementsAre("q2"));
  EXPECT_THAT(inputErrorOf([&] { chosen(mine, "engines = 'flink'"); }),
              HasSubstr("'flink' has no query 'mine'"));
  EXPECT_THAT(inputErrorOf([&] { chosen(mine, "queries.only = 'mime'"); }), HasSubstr("did you mean 'mine'"));
  EXPECT_THAT(inputErrorOf([&] { chosen(mine + "\nSELECT 2;", ""); }), HasSubstr("exactly one statement"));
  EXPECT_THAT(inputErrorOf([&] { chosen("-- name: query state\nSELECT 1;", ""); }),
              HasSubstr("own.sql:1: a query's name"));
}

}  // namespace
}  // namespace limno
