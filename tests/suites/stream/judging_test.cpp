#include <gmock/gmock.h>

#include <cmath>

#include "harness/hosting/host_process.h"
#include "suites/stream/meter.h"
#include "suites/stream/metrics.h"
#include "suites/stream/validate/final_check.h"
#include "support/made_up_streams.h"

namespace limno {
namespace {

using testing::HasSubstr;

double totalIn(const std::vector<Sample>& samples, const std::string& metric) {
  return std::ranges::find_if(samples, [&](const Sample& one) { return !one.x && one.metric == metric; })
      ->value.value();
}

TEST(StreamMeter, SplitsTheDelayAndCountsRows) {
  const auto samples = madeUpStream("a", 100, [](double second) { return second < 1 ? 4 : 0.5; });
  EXPECT_NEAR(totalIn(samples, kQueueTime), 0.5, 0.005);
  EXPECT_NEAR(totalIn(samples, kProcessingTime), 0.25, 0.005);
  EXPECT_NEAR(totalIn(samples, "time"), 0.75, 0.005);
  EXPECT_NEAR(totalIn(samples, "p95"), 0.75, 0.005);
  EXPECT_NEAR(totalIn(samples, "p99"), 4.25, 0.02);
  EXPECT_NEAR(totalIn(samples, kRowRate), 300, 1);
  const auto halfAsFast = madeUpStream("a", 100, [](double second) { return second; });
  EXPECT_NEAR(totalIn(halfAsFast, kThroughput), 50, 0.5);
  EXPECT_NEAR(totalIn(halfAsFast, kBacklog), 2000, 20);
}

TEST(StreamMeter, FindsBackpressureInADelayThatGrowsOrIsTooLong) {
  const auto sustains = [](double (*wait)(double)) {
    return totalIn(madeUpStream("a", 10, wait), kSustained) == 1;
  };
  EXPECT_TRUE(sustains([](double) { return 8.0; }));
  EXPECT_TRUE(sustains([](double second) { return 4 - std::fmod(second, 4); }));
  EXPECT_TRUE(sustains([](double second) { return std::max(0.5, 15 - second); }));
  EXPECT_FALSE(sustains([](double) { return 11.0; }));
  EXPECT_FALSE(sustains([](double second) { return 0.15 * second; }));
}

TEST(StreamMeter, NoticesQueriesThatPileUpASlowSenderAndAWrongClock) {
  const StreamConfig config;
  StreamMeter meter({}, {0, 1, 40}, config);
  for (int second = 0; second < 40; ++second) {
    const int64_t due = microsOf(second);
    meter.addEvent(second, 1, due - microsOf(1), due);
    meter.addAnswer({"q", due}, 2 * due, 2 * due + 1, 0);
  }
  Latencies lag;
  lag.add(2);
  EXPECT_THAT(meter.outcome(lag), testing::FieldsAre(false, true, true, Status::Ok));
  EXPECT_TRUE(meter.doubtsClocks());
}

TEST(StreamMeter, SplitsACapturedDelayInFour) {
  const StreamConfig config;
  StreamMeter meter({}, {0, 1, 1}, config);
  meter.addEvent(0, 1, microsOf(7), microsOf(15), Captured{microsOf(1), microsOf(3)});
  Latencies lag;
  lag.add(1);
  const std::vector<Sample> samples = meter.totals(lag, {});
  for (const auto& [metric, seconds] :
       {std::pair{kSourceTime, 1}, {kCaptureTime, 2}, {kQueueTime, 4}, {kProcessingTime, 8}, {"time", 15}})
    EXPECT_NEAR(totalIn(samples, metric), seconds, seconds * 0.005) << metric;
}

TEST(StreamMeter, KeepsFewStepsHoweverLongItRuns) {
  const StreamConfig config;
  for (const double duration : {10.0, kLongestStream}) {
    StreamMeter meter({}, {0, 1, duration}, config);
    int steps = 0;
    for (; meter.endOfStep() < 10 * duration; ++steps) meter.closeStep();
    EXPECT_LT(steps, 400);
  }
}

TEST(FinalCheck, NamesLostDoubledAndSurplusRowsThoughTheCountIsRight) {
  ExpectedEnd expected;
  expected.state.buckets[0] = expected.state.buckets[1] = {5, 5, 9};
  LineorderState found;
  found.buckets[0] = {2, 2, 9};
  found.buckets[1] = {8, 6, 9};
  FinalCheck check(expected, {.step = kStreamStep});
  check.judgeTable(found);
  const Sample delay = check.samplesWith({{.step = kStreamStep}}).front();
  EXPECT_EQ(delay.status, Status::Wrong);
  EXPECT_EQ(delay.detail, "the table should have 10 rows; lost: 3, doubled: 2, surplus: 1");
}

TEST(FinalCheck, JudgesAnswersByCountSumsTextsAndOrder) {
  const ExpectedDigest expected{{2, {1e6, 0}, {5e6, 0}}, 0};
  for (const auto& [digest, check, fault] : std::vector<std::tuple<ResultDigest, std::string, std::string>>{
           {{2, {1e6 + 1e-7, 0}, {5e6, 0}, {0, 1}}, kByDigest, ""},
           {{2, {1e6, 0}}, kByCountAndSums, ""},
           {{2, {1e6, 0}, {5e6, 0}}, kByCountAndSums, ""},
           {{2, {1e6 + 1, 0}}, kByCountAndSums, "not the sums"},
           {{2, {}}, kByCountAndSums, "not the sums"},
           {{3, {1e6, 0}}, kByCountAndSums, "3 rows, not 2"},
           {{2, {1e6, 0}, {6e6, 0}, {0, 0}}, kByDigest, "a text is wrong"},
           {{2, {1e6, 0}, {5e6, 0}, {1, 0}}, kByDigest, "descending order"}}) {
    FinalCheck finalCheck({.answers = {{"q1", expected}}}, {});
    finalCheck.judgeTable({});
    finalCheck.judgeAnswer("q1", {.digest = digest});
    const Sample answer = finalCheck.samplesWith({}).back();
    EXPECT_EQ(finalCheck.status(), fault.empty() ? Status::Ok : Status::Wrong);
    EXPECT_EQ(answer.checkedBy, check);
    EXPECT_THAT(answer.detail, HasSubstr(fault));
  }
}

TEST(StreamMessages, FaultsAreNamed) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"", "no JSON object"},
           {"[1]", "no JSON object"},
           {R"({"type":"done"})", "none of commit, answer, capture and upkeep"},
           {R"({"type":"commit","ranges":[]})", "lacks 'time'"},
           {R"({"type":"commit","time":1800000000000,"ranges":[]})", "microseconds"},
           {R"({"type":"commit","time":1800000000000000,"ranges":[[0,1,2]]})", "'ranges' is not a list"},
           {R"({"type":"commit","time":1800000000000000,"ranges":[[0,-1,2,3]]})", "whole numbers"},
           {R"({"type":"answer","query":"1"})", "'query' takes whole numbers"}}) {
    const std::string& message = text;
    EXPECT_THAT([&] { parseOutput(message); }, testing::ThrowsMessage<HostFailure>(HasSubstr(words)));
  }
  EXPECT_THROW(stateIn({.digest = {1}}), HostFailure);
  EXPECT_THROW(stateIn({.digest = {1}, .result = {{1024, 1, 1, 1}}}), HostFailure);
}

}  // namespace
}  // namespace limno
