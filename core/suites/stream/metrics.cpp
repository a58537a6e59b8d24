#include "suites/stream/metrics.h"

#include <algorithm>

namespace limno {
namespace {

std::vector<Step> streamSteps() {
  using Group = const std::string&;
  constexpr auto kSeconds = Step::Sweep::Seconds;
  return {
      {.name = kStreamStep,
       .help =
           "One stream, whose rate is the scale. `time` is the median [delay](stream.md#what-is-measured) of "
           "its rows. A figure with an `x` covers only the interval that ends at that second.",
       .title = [](Group) { return phrase("Stream"); },
       .timeTitle = [] { return phrase("delay"); },
       .isRanked = false,
       .sweep = kSeconds,
       .wholeMetric = "time",
       .derivesThroughput = true},
      {.name = kStreamQueryStep,
       .help = "The query that the group names, while the stream runs. `time` is the median of its answers.",
       .title = [](Group query) { return phrase("Query {}", query); },
       .isRanked = false,
       .sweep = kSeconds},
      {.name = kFinalQueryStep,
       .help = "That query once more, after the stream.",
       .title = [](Group query) { return phrase("Query {} at the end", query); },
       .isRanked = false,
       .sweep = kSeconds},
      {.name = kRecoveryStep,
       .help = "[A failure](recovery.md) of the `job` or the `broker`. `x` is its planned second.",
       .title =
           [](Group victim) {
             return victim == kJobFailure ? phrase("Killed job") : phrase("Restarted broker");
           },
       .isRanked = false,
       .sweep = kSeconds,
       .wholeMetric = ""},
      {.name = kRateStep,
       .help = "[A search](stream.md#backpressure). Its `throughput` is the highest sustained rate, or 0, "
               "and its scale is the first rate.",
       .title = [](Group) { return phrase("Highest sustained rate"); },
       .isRanked = false,
       .sweep = kSeconds,
       .wholeMetric = ""}};
}

// A detail explains the figures that runs are compared by, and is not compared itself.
Metric detail(std::string_view name, std::string_view unit, std::string_view help, Wording title = nullptr) {
  return {.name = name, .help = help, .unit = unit, .title = title, .isCompared = false};
}

std::vector<Metric> delayMetrics() {
  std::vector metrics{
      detail("max", "s", "The longest delay of a row."),
      detail(kSourceTime, "s",
             "With [change capture](change-capture.md), the median time from an event's scheduled moment "
             "until the source has committed it.",
             [] { return phrase("time in the source"); }),
      detail(kCaptureTime, "s", "The median time from then until it is read from the source's log.",
             [] { return phrase("capture time"); }),
      detail(kQueueTime, "s",
             "The median time from then, or from its scheduled moment, until the job reads it.",
             [] { return phrase("time in queue"); }),
      detail(kProcessingTime, "s", "The median time from then until its commit.",
             [] { return phrase("processing time"); })};
  for (const char* name : {"source_p95", "source_p99", "capture_p95", "capture_p99", "queue_p95", "queue_p99",
                           "processing_p95", "processing_p99"})
    metrics.push_back(detail(name, "s", "The percentiles of those four parts."));
  return metrics;
}

std::vector<Metric> flowMetrics() {
  return {{.name = kSustained,
           .help = "1 if the system keeps up, and 0 with [backpressure](stream.md#backpressure).",
           .unit = "",
           .title = [] { return phrase("keeps up"); },
           .moreIsBetter = true,
           .better = [] { return phrase("now: keeps up"); },
           .worse = [] { return phrase("now: backpressure"); }},
          detail(kRowRate, "1/s",
                 "Rows a second. Like `throughput`, it is what was sent if the system keeps up, and "
                 "otherwise counts until the last commit."),
          detail(kBacklog, "", "The most events that were due and not committed."),
          detail(kSenderLag, "s",
                 "The p99 of the time from an event's scheduled moment until the broker or the source had "
                 "it. Above 0.5 s, there is a warning."),
          detail(kSlotLag, "B", "The most log that the replication slot's reader had not confirmed."),
          detail(kCaptureMemory, "B", "The peak memory of Debezium's process."),
          detail(kAnswerDelay, "s", "The median time from when a query was due until it was answered."),
          detail(kResultRows, "", "The rows of the query's last result."),
          detail(kTableRows, "", "The rows of the final table."),
          detail(kLostRows, "", "The rows that [it lacks](stream.md#the-check), at least."),
          detail(kDoubledRows, "", "The rows that it has twice."),
          detail(kSurplusRows, "", "The rows that it should not have, at least.")};
}

std::vector<Metric> recoveryMetrics() {
  std::vector<Metric> metrics{
      {.name = kFirstCommit,
       .help = "From a failure until the first commit of an event that was due after it. This includes "
               "starting the process.",
       .title = [] { return phrase("time to the first commit"); }},
      {.name = kCatchUp,
       .help = "From a failure until the system [has caught up](recovery.md#the-figures).",
       .title = [] { return phrase("time to catch up"); }},
      detail(kCaughtUp, "", "1, or 0 if the system had not caught up when the last event was sent."),
      detail(kFailedAt, "s", "When the failure came, from the start of the stream."),
      detail(kCaughtUpAt, "s", "When the system had caught up, from the start of the stream."),
      detail(kSteadyDelay, "s", "The median delay of the rows that were not due during an outage.",
             [] { return phrase("delay between failures"); })};
  for (const Upkeep& upkeep : kUpkeeps)
    metrics.push_back(detail(upkeep.metric, "s",
                             "The median time of each kind of upkeep, as the job reports it. Paimon compacts "
                             "within Flink's checkpoints."));
  return metrics;
}

}  // namespace

Glossary streamGlossary() {
  std::vector<Metric> metrics = delayMetrics();
  std::ranges::copy(flowMetrics(), std::back_inserter(metrics));
  std::ranges::copy(recoveryMetrics(), std::back_inserter(metrics));
  return {
      streamSteps(), metrics, {{.name = kRateScale, .records = [] { return phrase("events a second"); }}}};
}

}  // namespace limno
