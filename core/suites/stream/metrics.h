#pragma once

#include <array>
#include <string_view>

#include "harness/samples/glossary.h"

// The stream suite uses these names for its steps and metrics in samples.
namespace limno {

constexpr const char* kRateScale = "rate";  // as a run's scaleName

constexpr const char* kStreamStep = "stream";
constexpr const char* kStreamQueryStep = "stream-query";
constexpr const char* kFinalQueryStep = "final-query";
constexpr const char* kRateStep = "find-rate";

constexpr const char* kRecoveryStep = "recovery";
constexpr const char* kElapsedAxis = "elapsed";

// The whole delay has the metrics "time", "p95", "p99" and "max". Its parts have names like "queue_p99".
constexpr const char* kSourceTime = "source";
constexpr const char* kCaptureTime = "capture";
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

constexpr const char* kSlotLag = "slot_lag";
constexpr const char* kCaptureMemory = "capture_memory";
constexpr const char* kSteadyDelay = "steady_delay";

constexpr const char* kCheckpointTime = "checkpoint";

// A job reports upkeep by its kind, and the median time of each kind is a metric.
struct Upkeep {
  const char* kind;
  const char* metric;
  Wording title;
};
inline constexpr std::array kUpkeeps{
    Upkeep{"checkpoint", kCheckpointTime, [] { return phrase("Checkpoint"); }},
    Upkeep{"compact", "compaction", [] { return phrase("Compaction"); }},
    Upkeep{"expire", "expiry", [] { return phrase("Expiry of snapshots"); }},
    Upkeep{"remove orphans", "orphan_removal", [] { return phrase("Removal of orphans"); }}};

// A sample of a recovery has what failed as its group, and the planned second as its x.
constexpr const char* kJobFailure = "job";
constexpr const char* kBrokerFailure = "broker";
constexpr const char* kFailedAt = "failed_at";
constexpr const char* kCaughtUpAt = "caught_up_at";
constexpr const char* kFirstCommit = "first_commit";
constexpr const char* kCatchUp = "catch_up";
constexpr const char* kCaughtUp = "caught_up";

constexpr const char* kByCountAndSums = "count and sums";
constexpr const char* kByDigest = "count, sums, texts and order";
constexpr const char* kModeCondition = "mode";

// These name the facts of the `sustained` and `find-rate` samples.
constexpr const char* kEventsBehind = "events_behind";
constexpr const char* kQueriesBehind = "queries_behind";
constexpr const char* kSenderBehind = "sender_behind";
constexpr const char* kLowestMissed = "lowest_missed";
constexpr const char* kIsExactlyOnce = "exactly_once";
constexpr const char* kNeverCaughtUp = "never_caught_up";
// These name the facts of an upkeep's time, and of a query's.
constexpr const char* kTimesFact = "times";
constexpr const char* kAnswersFact = "answers";
constexpr const char* kCheckedFact = "checked";

constexpr bool isStreamStep(std::string_view step) {
  return step == kStreamStep || step == kStreamQueryStep || step == kFinalQueryStep || step == kRateStep ||
         step == kRecoveryStep;
}

Glossary streamGlossary();

}  // namespace limno
