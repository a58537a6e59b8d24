#include "suites/stream/stream_pass.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/units.h"
#include "harness/plan/sql_file.h"
#include "suites/stream/final_check.h"
#include "suites/stream/kafka/topics.h"
#include "suites/stream/row_dump.h"
#include "suites/stream/sender.h"
#include "text/strings.h"

namespace limno {
namespace {

class Stream {
 public:
  Stream(const StreamPass& pass, const StreamTask& task)
      : pass_(pass),
        config_(pass.plan.config<StreamConfig>()),
        pending_(task.partitions),
        output_(task.brokers, task.output),
        sender_(task, config_, pass.plan.seed, pending_) {}

  StreamOutcome run() {
    // An answer to the state query shows that the job is reading.
    pass_.announce(phrase("waiting for the job"), 0);
    ask(queryAt(nowMicros(), kStateQuery, config_), Wanted::Result, pass_.host.forLoading().timeout);
    if (!config_.dump.empty() && pass_.blank.phase == Phase::Measured)
      dump_.emplace(config_.dump, pass_.blank);
    // That answer followed a commit. Starting half a step later keeps later commits off the edges of steps.
    schedule_ = {nowMicros() + microsOf(0.5), static_cast<uint64_t>(pass_.blank.scale), pass_.duration};
    StreamMeter& meter = meter_.emplace(pass_.blank, schedule_, config_);
    sender_.start(schedule_, pass_.queries);
    follow(meter);
    if (dump_) dump_->finish();

    StreamOutcome outcome = meter.outcome(sender_.lag());
    outcome.eventsBehind = outcome.eventsBehind || cut_.eventsBehind;
    outcome.queriesBehind = outcome.queriesBehind || cut_.queriesBehind;
    const std::vector<Sample> totals = meter.totals(sender_.lag(), outcome);
    warnOf(meter);
    meter_.reset();
    pass_.announce(phrase("checking the table"), 1);
    outcome.status = checkAndRecord(totals);
    return outcome;
  }

 private:
  void follow(StreamMeter& meter) {
    lastMessageTime_ = steadySeconds();
    while (sender_.isRunning() || pending_.openEvents() + pending_.openQueries() > 0) {
      // Messages that have already arrived belong to this step, so they are read before it closes.
      if (!listen(pass_.plan.timeout) || elapsed() >= meter.endOfStep() + 0.5) {
        while (elapsed() >= meter.endOfStep()) closeStep(meter);
      }
    }
    closeStep(meter);
  }

  double elapsed() const { return secondsOf(nowMicros() - schedule_.start); }

  // The backlog includes the events that are due but that the sender has not sent yet.
  uint64_t backlog() const {
    const uint64_t sent = sender_.sentEvents();
    return pending_.openEvents() +
           (cut_.isSustained() ? std::max(schedule_.dueAt(nowMicros()), sent) - sent : 0);
  }

  void closeStep(StreamMeter& meter) {
    meter.addBacklog(backlog());
    for (const Sample& sample : meter.closeStep()) pass_.recorder.add(sample);
    const bool isSending = cut_.isSustained() && sender_.sentEvents() < schedule_.events();
    pass_.announce(isSending ? phrase("sending") : phrase("waiting for the backlog"),
                   std::min(1.0, elapsed() / pass_.duration));
    if (config_.findsRate && isSending) stopIfFarBehind();
  }

  // A search stops a stream that is far behind. The rest would show nothing and take ever longer to clear.
  void stopIfFarBehind() {
    const int64_t hopeless = nowMicros() - microsOf(2 * config_.maxDelay);
    const std::optional<uint64_t> event = pending_.oldestOpenEvent();
    cut_.eventsBehind = event && schedule_.timeOf(*event) < hopeless;
    cut_.queriesBehind = pending_.oldestWaitingQuery().value_or(hopeless) < hopeless;
    if (!cut_.isSustained()) sender_.stopEarly();
  }

  // Handles one message if one comes soon, and returns whether one came.
  bool listen(double timeout) {
    pass_.job.checkpoint();
    if (steadySeconds() > nextCheck_) {
      pass_.brokers.check();
      pass_.host.call<&StreamEngine::check>({pass_.plan.timeout});
      nextCheck_ = steadySeconds() + 1;
    }
    if (pending_.openEvents() + pending_.openQueries() == 0) lastMessageTime_ = steadySeconds();
    bool heard = false;
    if (const std::optional<std::string> text = output_.receive(20)) {
      std::visit([this](const auto& message) { take(message); }, parseOutput(*text));
      heard = true;
    }
    if (steadySeconds() - lastMessageTime_ > timeout) {
      throw HostFailure(
          Status::Timeout,
          phrase("no commit or answer for {}; events not committed: {}, queries not answered: {}",
                 formatSeconds(timeout), formatCount(pending_.openEvents()),
                 formatCount(pending_.openQueries())));
    }
    return heard;
  }

  void take(const CommitMessage& commit) {
    if (meter_) meter_->addBacklog(backlog());
    for (const auto& [partition, first, last, ingestTime] : commit.ranges) {
      const std::optional<std::vector<SentEvent>> events = pending_.commit(partition, first, last);
      if (!events)
        throw HostFailure(Status::Failed,
                          phrase("it has committed the offsets {} to {} of partition {}, which were "
                                 "not all sent",
                                 first, last, partition));
      if (events->empty() || !meter_) continue;
      lastMessageTime_ = steadySeconds();
      for (const SentEvent& event : *events) {
        meter_->addEvent(event.number, event.rows(), ingestTime, commit.time);
        if (dump_) dump_->add(event, schedule_.timeOf(event.number), ingestTime, commit.time);
      }
    }
  }

  // A system that replays its input may answer twice.
  void take(const AnswerMessage& answer) {
    const std::optional<DueQuery> query = pending_.answer(answer.query);
    if (!query) return;
    if (!answer.error.empty())
      throw HostFailure(Status::Failed,
                        phrase("the query {} failed: {}", query->name,
                               shortened(singleLine(pass_.host.withoutSecrets(answer.error)), 2500)));
    lastMessageTime_ = steadySeconds();
    if (meter_) meter_->addAnswer(*query, answer.start, answer.end, answer.digest.rows);
    lastAnswer_ = answer;
  }

  AnswerMessage ask(const DueQuery& query, Wanted wanted, double timeout) {
    sender_.ask(query, wanted, pass_.job);
    for (lastMessageTime_ = steadySeconds(); pending_.openQueries() > 0;) listen(timeout);
    return lastAnswer_;
  }

  Status checkAndRecord(const std::vector<Sample>& totals) {
    const uint64_t events = sender_.sentEvents();
    std::vector<DueQuery> queries;
    queries.reserve(pass_.queries.size());
    for (const std::string& name : pass_.queries)
      queries.push_back(queryAt(schedule_.timeOf(events), name, config_));
    FinalCheck check(expectedEnd(config_, pass_.plan.seed, schedule_, events, queries, pass_.job),
                     pass_.blank);
    check.judgeTable(
        stateIn(ask(queryAt(nowMicros(), kStateQuery, config_), Wanted::Result, pass_.plan.timeout)));
    for (const DueQuery& query : queries)
      check.judgeAnswer(query.name, ask(query, Wanted::Sums, pass_.plan.timeout));
    pass_.host.call<&StreamEngine::end>(pass_.host.forLoading());
    for (const Sample& sample : check.samplesWith(totals)) pass_.recorder.add(sample);
    return check.status();
  }

  void warnOf(const StreamMeter& meter) const {
    const Sample& stream = pass_.blank;
    if (sender_.lag().percentile(99) > kMostSenderLag && stream.phase == Phase::Measured)
      pass_.recorder.warn(
          phrase("the sender or the broker fell behind by {} for {} at {} events a second; that "
                 "time counts in the delays",
                 formatSeconds(sender_.lag().percentile(99)), stream.setup, formatNumber(stream.scale)));
    if (meter.doubtsClocks())
      pass_.recorder.warn(phrase(
          "{} reports times that are out of order; its clock may differ from this machine's", stream.setup));
  }

  const StreamPass& pass_;
  const StreamConfig& config_;
  PendingEvents pending_;
  KafkaConsumer output_;
  Sender sender_;
  EventSchedule schedule_;
  std::optional<StreamMeter> meter_;  // while the stream runs
  std::optional<RowDump> dump_;
  StreamOutcome cut_;  // why it was cut short, if it was
  AnswerMessage lastAnswer_;
  double lastMessageTime_ = 0;
  double nextCheck_ = 0;
};

}  // namespace

StreamOutcome runStream(const StreamPass& pass) {
  constexpr double kSecondsForTopics = 60;
  const StreamConfig& config = pass.plan.config<StreamConfig>();
  std::optional<OwnTopics> topics;
  try {
    topics.emplace(pass.brokers.ownAccess(), config.broker, pass.brokers.folder(),
                   pass.job.withDeadline(kSecondsForTopics));
  } catch (const DeadlinePassed&) {
    throw std::runtime_error(phrase("Kafka has not made the topics within {} s", kSecondsForTopics));
  }
  StreamTask task{pass.brokers.access(), topics->input(), topics->output(), config.broker.partitions,
                  config.batchWindow};
  try {
    pass.host.alsoHide(task.brokers.password);
    pass.host.call<&StreamEngine::begin>(pass.host.forLoading(), {task});
    task.brokers = pass.brokers.ownAccess();
    return Stream(pass, task).run();
  } catch (...) {
    // The system must stop before the topics are removed, or its clients might create them again.
    pass.host.stop();
    throw;
  }
}

}  // namespace limno
