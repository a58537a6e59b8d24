#include "suites/stream/meter.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "harness/samples/rounds.h"
#include "suites/stream/metrics.h"

namespace limno {
namespace {

constexpr double kStepsAStream = 120;

double stepLength(double span) {
  return std::max(1.0, std::ceil(span / kStepsAStream));
}

}  // namespace

StreamMeter::StreamMeter(Sample blank, const EventSchedule& schedule, const StreamConfig& config)
    : blank_(std::move(blank)),
      schedule_(schedule),
      config_(config),
      stepEnd_(stepLength(schedule.duration)),
      eventPressure_(schedule),
      queryPressure_(schedule) {}

void StreamMeter::addEvent(uint64_t number, int rows, int64_t ingestTime, int64_t commitTime,
                           const std::optional<Captured>& captured) {
  constexpr double kUsualSkew = 0.05;
  const int64_t due = schedule_.timeOf(number);
  const double queue = secondsOf(ingestTime - (captured ? captured->captureTime : due));
  const double processing = secondsOf(commitTime - ingestTime);
  const double delay = secondsOf(commitTime - due);
  doubtsClocks_ = doubtsClocks_ || std::min(queue, processing) < -kUsualSkew;
  for (Span* span : {&step_, &whole_}) {
    span->queue.add(queue, rows);
    span->processing.add(processing, rows);
    span->delay.add(delay, rows);
    if (!captured) continue;
    span->source.add(secondsOf(captured->sourceCommitTime - due), rows);
    span->capture.add(secondsOf(captured->captureTime - captured->sourceCommitTime), rows);
  }
  if (isSteady(due)) {
    steadyDelay_.add(delay, rows);
    eventPressure_.add(due, delay);
  }
  ++events_;
  lastCommit_ = std::max(lastCommit_, commitTime);
}

void StreamMeter::addAnswer(const DueQuery& query, int64_t start, int64_t end, uint64_t rows) {
  for (Span* span : {&step_, &whole_}) {
    Span::Answers& answers = span->answers[query.name];
    answers.times.add(secondsOf(end - start));
    answers.delays.add(secondsOf(end - query.time));
    answers.lastRows = rows;
  }
  // Only the wait until the query starts counts, as its run time rightly grows while its window fills.
  if (isSteady(query.time)) queryPressure_.add(query.time, secondsOf(start - query.time));
}

void StreamMeter::addSlotLag(uint64_t bytes) {
  for (Span* span : {&step_, &whole_}) span->slotLag = std::max(span->slotLag.value_or(0), bytes);
}

double StreamMeter::usualDelay() const {
  return steadyDelay_.count() == 0 ? 2 * config_.batchWindow
                                   : std::max(config_.batchWindow, steadyDelay_.percentile(95));
}

Sample StreamMeter::figure(const std::string& metric, double value) const {
  return withFigure(blank_, metric, value);
}

void StreamMeter::addTimes(const Span& span, const std::vector<int>& percentiles,
                           std::vector<Sample>& samples) const {
  for (const auto& [metric, prefix, times] : {std::tuple{"time", "", &span.delay},
                                              {kSourceTime, "source_", &span.source},
                                              {kCaptureTime, "capture_", &span.capture},
                                              {kQueueTime, "queue_", &span.queue},
                                              {kProcessingTime, "processing_", &span.processing}}) {
    if (times->count() == 0) continue;
    samples.push_back(figure(metric, times->percentile(50)));
    for (const int percent : percentiles) {
      if (times->count() * (100 - percent) >= 100)
        samples.push_back(figure(fmt::format("{}p{}", prefix, percent), times->percentile(percent)));
    }
  }
  if (span.slotLag) samples.push_back(figure(kSlotLag, static_cast<double>(*span.slotLag)));
  for (const auto& [name, answers] : span.answers) {
    for (Sample sample :
         {figure("time", answers.times.percentile(50)), figure(kAnswerDelay, answers.delays.percentile(50)),
          figure(kResultRows, static_cast<double>(answers.lastRows))}) {
      sample.step = kStreamQueryStep;
      sample.group = name;
      sample.facts = {{kAnswersFact, static_cast<double>(answers.times.count())}};
      samples.push_back(std::move(sample));
    }
  }
}

void StreamMeter::addBacklog(uint64_t events) {
  for (Span* span : {&step_, &whole_}) span->backlog = std::max(span->backlog, events);
}

std::vector<Sample> StreamMeter::closeStep() {
  std::vector samples{figure(kRowRate, static_cast<double>(step_.delay.count()) / (stepEnd_ - stepStart_)),
                      figure(kBacklog, static_cast<double>(step_.backlog))};
  addTimes(std::exchange(step_, {}), {99}, samples);
  for (Sample& sample : samples) {
    std::tie(sample.xName, sample.x) = std::pair(kElapsedAxis, stepEnd_);
    if (sample.step == kStreamQueryStep && sample.metric == "time") sample.queryNumber = 1;
  }
  stepStart_ = std::exchange(stepEnd_, stepEnd_ + stepLength(std::max(schedule_.duration, stepEnd_)));
  return samples;
}

StreamOutcome StreamMeter::outcome(const Latencies& senderLag) const {
  return {
      .eventsBehind = eventPressure_.isBehind(config_) || !isSteady(schedule_.timeOf(schedule_.events())),
      .queriesBehind = queryPressure_.isBehind(config_),
      .senderBehind = senderLag.percentile(99) > std::max(kMostSenderLag, whole_.delay.percentile(99) / 2)};
}

std::vector<Sample> StreamMeter::totals(const Latencies& senderLag, const StreamOutcome& outcome) const {
  // A system that keeps up has exactly the stream's rate. Any other is timed until its last commit.
  const double seconds =
      secondsOf((outcome.eventsBehind ? lastCommit_ : schedule_.timeOf(events_)) - schedule_.start);
  std::vector<Sample> samples;
  addTimes(whole_, {95, 99}, samples);
  if (steadyFrom_ > 0 && steadyDelay_.count() > 0)
    samples.push_back(figure(kSteadyDelay, steadyDelay_.percentile(50)));
  for (const auto& [metric, times] : upkeeps_) {
    samples.push_back(figure(metric, times.percentile(50)));
    samples.back().facts = {{kTimesFact, static_cast<double>(times.count())}};
  }
  Sample sustained = figure(kSustained, outcome.isSustained() ? 1 : 0);
  sustained.facts = {{kEventsBehind, outcome.eventsBehind},
                     {kQueriesBehind, outcome.queriesBehind},
                     {kSenderBehind, outcome.senderBehind}};
  for (const auto& [name, wait] : {std::pair{"delay_before", eventPressure_.before()},
                                   {"delay_at_end", eventPressure_.atEnd()},
                                   {"query_wait_before", queryPressure_.before()},
                                   {"query_wait_at_end", queryPressure_.atEnd()}}) {
    if (wait) sustained.facts[name] = *wait;
  }
  samples.insert(samples.end(), {figure("max", whole_.delay.slowest()),
                                 figure(kThroughput, static_cast<double>(events_) / seconds),
                                 figure(kRowRate, static_cast<double>(whole_.delay.count()) / seconds),
                                 figure(kBacklog, static_cast<double>(whole_.backlog)),
                                 figure(kSenderLag, senderLag.percentile(99)), sustained});
  std::ranges::stable_partition(samples, [](const Sample& sample) { return sample.step == kStreamStep; });
  return samples;
}

}  // namespace limno
