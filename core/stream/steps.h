#pragma once

#include <string_view>

// What the stream suite calls its steps and metrics in samples. docs/stream.md defines each.
namespace limno {

constexpr const char* kStreamSuite = "stream";
constexpr const char* kRateScale = "rate";  // as a run's scaleName

constexpr const char* kStreamStep = "stream";
constexpr const char* kStreamQueryStep = "stream-query";
constexpr const char* kFinalQueryStep = "final-query";
constexpr const char* kRateStep = "find-rate";

// The query whose result is a LineorderState.
constexpr const char* kStateQuery = "state";

constexpr const char* kElapsedAxis = "elapsed";

// The whole delay is the metrics "time", "p95", "p99" and "max"; its parts have such as "queue_p99".
constexpr const char* kQueueTime = "queue";
constexpr const char* kProcessingTime = "processing";
constexpr const char* kRowRate = "row_rate";
constexpr const char* kBacklog = "backlog";
constexpr const char* kSenderLag = "sender_lag";
constexpr const char* kSustained = "sustained";
constexpr const char* kTableRows = "table_rows";
constexpr const char* kLostRows = "lost";
constexpr const char* kDoubledRows = "doubled";
constexpr const char* kSurplusRows = "surplus";
constexpr const char* kResultRows = "result_rows";
constexpr const char* kAnswerDelay = "answer_delay";

constexpr const char* kByCountAndSums = "count and sums";
constexpr const char* kModeCondition = "mode";

// Facts of the samples `sustained` and `find-rate`.
constexpr const char* kEventsBehind = "events_behind";
constexpr const char* kQueriesBehind = "queries_behind";
constexpr const char* kSenderBehind = "sender_behind";
constexpr const char* kLowestMissed = "lowest_missed";

constexpr bool isStreamStep(std::string_view step) {
  return step == kStreamStep || step == kStreamQueryStep || step == kFinalQueryStep || step == kRateStep;
}

}  // namespace limno
