#include <csignal>

#include "base/clock.h"
#include "base/free_port.h"
#include "drivers/postgres/server.h"
#include "drivers/real/real_stream.h"
#include "harness/samples/setup_facts.h"
#include "report/verdict.h"
#include "suites/stream/kafka/private_broker.h"
#include "suites/stream/kafka/topics.h"
#include "suites/stream/metrics.h"
#include "support/processes.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class RealStreamMishap : public RealStream {
 protected:
  // Runs the plan, and acts on the processes below this one once rows are being committed. All must end.
  RecordedRun runWithMishap(const std::string& plan,
                            const std::function<void(const std::map<int, std::string>&)>& act,
                            const Job& job = {}) {
    std::map<int, std::string> processes;
    options.onSample = [&](const Sample& sample) {
      if (sample.metric == kQueueTime && processes.empty()) act(processes = descendants());
    };
    RecordedRun result = run(tinyPlan + "rate = 100\nduration = 100\n" + plan, job);
    EXPECT_GE(processes.size(), 3);
    for (const auto& [process, command] : processes) EXPECT_TRUE(processEnds(process)) << command;
    return result;
  }

  RecordedRun runAndKill(const std::string& engine, const std::string& victim) {
    return runWithMishap(fmt::format("engines = '{}'", engine),
                         [&](const std::map<int, std::string>& processes) {
                           for (const auto& [process, command] : processes) {
                             if (command.find(victim) != std::string::npos) kill(process, SIGKILL);
                           }
                         });
  }
};

class RealStreamInto : public RealStream, public testing::WithParamInterface<const char*> {};

// There are two streams, so the second must start from an empty table. The queries' window covers half of
// each.
TEST_P(RealStreamInto, EndsWithTheRightTableAndAnswers) {
  // Between them, the jobs meet each way of securing a broker.
  std::map<std::string, std::string> security{
      {"duckdb", "broker.tls = true\nbroker.mechanism = 'scram-sha-256'\n"},
      {"spark-postgres", "broker.tls = true\n"},
      {"spark-iceberg", "broker.mechanism = 'scram-sha-512'\n"}};
  const RecordedRun result =
      run(tinyPlan + security[GetParam()] + fmt::format("engines = '{}'\n", GetParam()) +
          "rate = [300, 1000]\nduration = 2\nevents = {update = 40, cancel = 10}\nbroker.partitions = 3\n"
          "queries = {every = 9, minutes = 0.02}");
  ASSERT_EQ(result.record.status, "ok") << detailsOf(result) << result.record.error;
  for (const auto& [step, count] : {std::pair{kFinalQueryStep, 12}, {kStreamQueryStep, 2}}) {
    EXPECT_THAT(result.samples, Contains(AllOf(testing::Field(&Sample::step, step),
                                               testing::Field(&Sample::checkedBy, kByDigest)))
                                    .Times(testing::Ge(count)));
  }
  EXPECT_GT(figureOf(result, GetParam(), kTableRows), 500);
  EXPECT_THAT(startedSetups(result.record), ElementsAre(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Each, RealStreamInto,
                         testing::Values("duckdb", "flink", "spark-postgres", "clickhouse", "spark-iceberg",
                                         "spark-paimon"));

TEST_F(RealStream, AnotherSystemJoinsByTheTopicsAndItsFaultsAreFound) {
  const RecordedRun result =
      run(tinyPlan +
          "rate = 200\nduration = 1\ndump = 'rows'\nbatch_window = 0.2\nevents = {update = 0, cancel = 0, "
          "items = 1}\n" +
          exampleWith("right", asItIs) + exampleWith("loses", "event['orderkey'] % 50 and " + asItIs) +
          exampleWith("doubles", "for _ in range(1 + (event['orderkey'] < 4)): " + asItIs) +
          exampleWith("garbles", "event['custkey'] += event['orderkey'] == 9; " + asItIs) +
          exampleWith("crashes", "raise OSError('the disk is on fire')"));
  EXPECT_THAT(stepsOf(result, "right"), testing::Each(testing::EndsWith(" ok")));
  EXPECT_EQ(figureOf(result, "right", kTableRows), 200);
  EXPECT_THAT(
      problemsOf(analyze(result)),
      testing::UnorderedElementsAre(AllOf(HasSubstr("loses"), HasSubstr("lost: 4, doubled: 0, surplus: 0")),
                                    AllOf(HasSubstr("doubles"), HasSubstr("lost: 0, doubled: 3, surplus: 0")),
                                    AllOf(HasSubstr("garbles"), HasSubstr("not the values")),
                                    AllOf(HasSubstr("crashes"), HasSubstr("the disk is on fire"))));
  EXPECT_EQ(std::ranges::count(readBytes(folder.path("rows/right-200-1.csv")), '\n'), 201);
}

TEST_F(RealStream, AStaleAnswerInMidStreamIsFoundThoughTheLastIsRight) {
  const std::string forgetsTheLastSecond =
      "return real(database, sql.replace('{since}', f\"0 AND lo_eventtime < {query['time'] - 10**6}\") "
      "if query['query'] == 3 else sql, query)";
  const RecordedRun result =
      run(tinyPlan + "rate = 200\nduration = 2\nbatch_window = 0.2\nqueries = {every = 0.8, only = 'q1'}\n" +
          exampleWith("stale", forgetsTheLastSecond, "answer(database, sql, query)"));
  EXPECT_THAT(detailsOf(result), HasSubstr("was due at 1.60 s fits no state"));
  EXPECT_THAT(stepsOf(result, "stale"), testing::IsSupersetOf({"stream wrong", "final-query ok"}));
}

TEST_F(RealStream, ASearchEndsBelowTheRateOfAThrottledSystem) {
  const RecordedRun result =
      run(tinyPlan +
          "mode = 'find-rate'\nrate = 200\nprecision = 100\nduration = 4\nmax_delay = 1\nbatch_window = 0.2\n"
          "queries.every = 0\n" +
          exampleWith("throttled", "time.sleep(0.01); " + asItIs));
  ASSERT_EQ(result.record.status, "ok") << detailsOf(result);
  EXPECT_EQ(result.samples.back().facts.at(kLowestMissed), 2 * result.samples.back().value.value());
  EXPECT_EQ(result.samples.back().step, kRateStep);
  EXPECT_THAT(result.samples.back().value, testing::Optional(testing::Lt(200)));
}

TEST_F(RealStream, AWrongOrBrokenQueryIsFoundAndAUsersOwnIsRun) {
  folder.write("wrong.sql",
               "-- name: query mine\nSELECT 1;\n-- name: query q1\n"
               "SELECT lo_partkey, sum(2) FROM lineorder GROUP BY ALL;");
  folder.write("broken.sql", "-- name: query mine\nSELECT nonsense;");
  const RecordedRun result = run(tinyPlan +
                                 "rate = 100\nduration = 1\nqueries.only = ['mine', 'q1']\n"
                                 "setup = [{name = 'wrong', engine = 'duckdb', sql = 'wrong.sql'},"
                                 "{name = 'broken', engine = 'duckdb', sql = 'broken.sql'}]");
  EXPECT_THAT(detailsOf(result), AllOf(HasSubstr("but not the sums"), HasSubstr("the query mine failed"),
                                       HasSubstr("nonsense")));
  EXPECT_THAT(stepsOf(result, "wrong"),
              testing::IsSupersetOf({"stream wrong", "final-query ok", "final-query wrong"}));
}

TEST_F(RealStreamMishap, AKilledSystemHasFailedAndLeavesNoProcess) {
  for (const auto& [engine, victim] : {std::pair{"duckdb", "duckdb_stream.py"},
                                       {"duckdb", kHostCommand},
                                       {"flink", "bin/postgres -D"},
                                       {"spark-postgres", "SparkSubmit"}}) {
    const RecordedRun result = runAndKill(engine, victim);
    EXPECT_EQ(result.record.status, "failed") << victim;
    EXPECT_THAT(stepsOf(result, engine), Contains("stream failed")) << victim;
  }
}

TEST_F(RealStreamMishap, ALostBrokerIsNotBlamedOnTheSystem) {
  const RecordedRun result = runAndKill("duckdb", "kafka.Kafka");
  EXPECT_THAT(result.record.error, HasSubstr("Kafka has stopped"));
  EXPECT_THAT(problemsOf(analyze(result)), ElementsAre());
}

TEST_F(RealStream, UsesTheUsersServersAndLeavesThemAsTheyWereAfterACancel) {
  const PrivateBroker broker(folder.path("kafka"), "SCRAM-SHA-512", true, Job().withDeadline(120));
  const BrokerAccess& access = broker.access();
  const PostgresServer server({.threads = 1}, {}, {.listensOnLoopback = true});
  std::atomic<bool> canceled = false;
  options.onSample = [&](const Sample& sample) { canceled = canceled || sample.metric == kQueueTime; };
  const std::string untrusting =
      tinyPlan + fmt::format(
                     "rate = 100\nbroker.address = '{}'\nbroker.tls = true\nbroker.user = "
                     "'limno'\nbroker.password = '${{KAFKA_PASSWORD}}'\nsetup "
                     "= {{engine = 'flink', connection = \"{}\"}}\n",
                     access.address, connectionText(server.loopbackConnection()));
  const std::string plan = untrusting + fmt::format("broker.certificate = '{}'\n", access.certificate);
  EXPECT_THAT(inputErrorOf([&] { run(plan); }), HasSubstr("KAFKA_PASSWORD, which is not set"));
  setenv("KAFKA_PASSWORD", "not the password", 1);
  EXPECT_THAT(inputErrorOf([&] { run(plan); }), HasSubstr("uthentication"));
  setenv("KAFKA_PASSWORD", access.password.c_str(), 1);
  if (hasFaultyScram()) {
    EXPECT_THAT(inputErrorOf([&] { run(plan + "broker.mechanism = 'scram-sha-512'"); }),
                HasSubstr("librdkafka 2.6.1"));
  }
  EXPECT_THAT(inputErrorOf([&] { run(untrusting); }), HasSubstr("certificate verify failed"));
  EXPECT_THAT(inputErrorOf([&] { run(plan + "broker.replication = 2"); }),
              HasSubstr("the number of brokers is 1"));
  const RecordedRun result = run(plan, Job(canceled));
  EXPECT_EQ(result.record.status, "canceled") << detailsOf(result);
  EXPECT_THAT(result.record.plan, testing::Not(HasSubstr(server.loopbackConnection().at("password"))));
  EXPECT_THAT(result.record.plan, testing::Not(HasSubstr(access.password)));
  EXPECT_THAT(result.record.warnings, ElementsAre());
  const auto hasTopic = [&] {
    return std::ranges::any_of(namesInFolder(folder.path("kafka/data")), [](const std::string& log) {
      return log.starts_with("limno_") && log.ends_with("-0");
    });
  };
  // The broker answers before it removes a topic's files.
  for (int tries = 0; tries < 300 && hasTopic(); ++tries) sleepSeconds(0.1);
  EXPECT_FALSE(hasTopic());
  EXPECT_THAT(PostgresConnection(server.connection(), {})
                  .select("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'limno%'", {})
                  .allRows({})
                  .rows,
              testing::IsEmpty());
}

TEST_F(RealStream, ThePrivateBrokerLetsNoOneInWithoutItsPassword) {
  const PrivateBroker broker(folder.path("kafka"), "PLAIN", false, {});
  BrokerAccess guessing = broker.access();
  guessing.password = "a guess";
  EXPECT_EQ(KafkaAdmin(broker.access()).countBrokers(), 1);
  EXPECT_EQ(KafkaAdmin(guessing).countBrokers(), 0);
  EXPECT_EQ(KafkaAdmin({broker.access().address}).countBrokers(), 0);
}

TEST_F(RealStream, BrokersThatDoNotAnswerAreBadInput) {
  EXPECT_THAT(inputErrorOf([&] {
                run(tinyPlan + fmt::format("broker.address = '127.0.0.1:{}'", freeLoopbackPort()));
              }),
              HasSubstr("no Kafka broker answers"));
}

}  // namespace
}  // namespace limno
