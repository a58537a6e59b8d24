#include "suites/stream/stream_pass.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/units.h"
#include "harness/plan/sql_file.h"
#include "harness/samples/rounds.h"
#include "suites/stream/metrics.h"
#include "suites/stream/recovery/failure_injector.h"
#include "suites/stream/route.h"
#include "suites/stream/sender.h"
#include "suites/stream/stream_follower.h"
#include "suites/stream/validate/final_check.h"
#include "text/strings.h"

namespace limno {
namespace {

class Stream {
 public:
  Stream(const StreamPass& pass, StreamRoute& route)
      : pass_(pass),
        config_(pass.plan.config<StreamConfig>()),
        route_(route),
        pending_(route.task().partitions),
        output_(route.openOutlet()),
        sender_([&](Inlet::Listener delivered) { return route.openInlet(std::move(delivered)); }, config_,
                pass.plan.seed, pending_),
        failures_(pass, *output_) {}

  StreamOutcome run() {
    const bool isExactlyOnce = pass_.host.call<&StreamEngine::isExactlyOnce>(pass_.host.forLoading());
    // An answer to the state query shows that the job is reading.
    pass_.announce(phrase("waiting for the job"), 0);
    ask(queryAt(nowMicros(), kStateQuery, config_), Wanted::Result, pass_.host.forLoading().timeout);

    // That answer followed a commit. Starting half a step later keeps later commits off the edges of steps.
    schedule_ = {nowMicros() + microsOf(0.5), static_cast<uint64_t>(pass_.blank.scale), pass_.duration};
    StreamFollower follower(pass_, schedule_, pending_, isExactlyOnce);
    follower_ = &follower;
    sender_.start(schedule_, pass_.queries);
    follow();
    follower_ = nullptr;

    StreamOutcome outcome = follower.meter().outcome(sender_.lag());
    outcome.eventsBehind = outcome.eventsBehind || cut_.eventsBehind;
    outcome.queriesBehind = outcome.queriesBehind || cut_.queriesBehind;
    outcome.senderBehind = outcome.senderBehind && !follower.recoveries().hasFailed(kBrokerFailure);
    std::vector<Sample> totals = follower.finish(sender_.lag(), outcome);
    if (pass_.debezium != nullptr)
      totals.push_back(
          withFigure(pass_.blank, kCaptureMemory, static_cast<double>(pass_.debezium->peakMemory())));
    pass_.announce(phrase("checking the table"), 1);
    outcome.status = checkAndRecord(follower, totals);
    return outcome;
  }

 private:
  void follow() {
    lastMessageTime_ = steadySeconds();
    const StreamMeter& meter = follower_->meter();
    while (sender_.isRunning() || failures_.isJobStarting() || awaitsMore()) {
      if (elapsed() < pass_.duration) injectFailureIfDue();
      noteSlotLag();
      // Messages that have already arrived belong to this step, so they are read before it closes.
      if (!listen(pass_.plan.timeout) || elapsed() >= meter.endOfStep() + 0.5) {
        while (elapsed() >= meter.endOfStep()) closeStep();
      }
    }
    // Any that are left were skipped along with events.
    pending_.dropQueries();
    failures_.warnOfLeftovers();
    closeStep();
  }

  // A restarted job may have skipped events, or only their report. The check of its table tells which.
  bool awaitsMore() const {
    constexpr double kWindowsForGaps = 10;
    if (pending_.openEvents() == 0) return pending_.openQueries() > 0;
    const bool hasOnlyGaps =
        follower_->recoveries().hasFailed() && pending_.oldestAwaitedEvent() == pending_.addedEvents();
    return !hasOnlyGaps || steadySeconds() - lastMessageTime_ <
                               std::min(kWindowsForGaps * config_.batchWindow, pass_.plan.timeout / 2);
  }

  // The lag drops with each confirmation, so one look in a step would miss its peak.
  void noteSlotLag() {
    constexpr double kSecondsBetweenLooks = 0.05;
    if (steadySeconds() < nextLookAtSlot_) return;
    nextLookAtSlot_ = steadySeconds() + kSecondsBetweenLooks;
    if (const std::optional<uint64_t> lag = route_.slotLag()) follower_->meter().addSlotLag(*lag);
  }

  void injectFailureIfDue() {
    const std::optional<Failure> failure = failures_.injectIfDue(elapsed());
    if (!failure) return;
    if (failure->victim == kJobFailure) pending_.dropQueries();
    follower_->addFailure(*failure);
  }

  double elapsed() const { return secondsOf(nowMicros() - schedule_.start); }

  // The backlog includes the events that are due but that the sender has not sent yet.
  uint64_t backlog() const {
    const uint64_t sent = sender_.sentEvents();
    return pending_.openEvents() +
           (cut_.isSustained() ? std::max(schedule_.dueAt(nowMicros()), sent) - sent : 0);
  }

  void closeStep() {
    StreamMeter& meter = follower_->meter();
    meter.addBacklog(backlog());
    for (const Sample& sample : meter.closeStep()) pass_.recorder.add(sample);
    const bool isSending = cut_.isSustained() && sender_.sentEvents() < schedule_.events();
    pass_.announce(!isSending                               ? phrase("waiting for the backlog")
                   : follower_->recoveries().isRecovering() ? phrase("recovering")
                                                            : phrase("sending"),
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
      route_.check();
      if (!failures_.isJobStarting()) pass_.host.call<&StreamEngine::check>({pass_.plan.timeout});
      nextCheck_ = steadySeconds() + 1;
    }
    if (pending_.openEvents() + pending_.openQueries() == 0) lastMessageTime_ = steadySeconds();
    const std::optional<std::string> text = output_->receive(20);
    if (text) std::visit([this](const auto& message) { take(message); }, parseOutput(*text));
    if (steadySeconds() - lastMessageTime_ > timeout) {
      throw HostFailure(
          Status::Timeout,
          phrase("no commit or answer for {}; events not committed: {}, queries not answered: {}",
                 formatSeconds(timeout), formatCount(pending_.openEvents()),
                 formatCount(pending_.openQueries())));
    }
    return text.has_value();
  }

  void take(const CommitMessage& commit) {
    if (follower_ != nullptr) follower_->meter().addBacklog(backlog());
    for (const auto& [partition, first, last, ingestTime] : commit.ranges) {
      const std::optional<std::vector<SentEvent>> events = pending_.commit(partition, first, last);
      if (!events)
        throw HostFailure(
            Status::Failed,
            phrase("it has committed the offsets {} to {} of partition {}, which were not all sent", first,
                   last, partition));
      if (events->empty() || follower_ == nullptr) continue;
      lastMessageTime_ = steadySeconds();
      follower_->addEvents(*events, ingestTime, commit.time);
    }
    if (follower_ != nullptr) follower_->finishCommit(commit.time);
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
    if (follower_ != nullptr) follower_->addAnswer(*query, answer);
    lastAnswer_ = answer;
  }

  void take(const CaptureMessage& capture) {
    if (follower_ != nullptr) follower_->addCapture(capture);
  }

  void take(const UpkeepMessage& upkeep) {
    if (follower_ != nullptr) follower_->meter().addUpkeep(upkeep);
  }

  AnswerMessage ask(const DueQuery& query, Wanted wanted, double timeout) {
    sender_.ask(query, wanted, pass_.job);
    for (lastMessageTime_ = steadySeconds(); pending_.openQueries() > 0;) listen(timeout);
    return lastAnswer_;
  }

  Status checkAndRecord(StreamFollower& follower, const std::vector<Sample>& totals) {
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
    route_.close();
    // A wrong table or query has already been reported, and would make its earlier answers wrong too.
    if (check.status() == Status::Ok) check.addMidStream(follower.judgeAnswers());
    for (const Sample& sample : check.samplesWith(totals)) pass_.recorder.add(sample);
    return check.status();
  }

  const StreamPass& pass_;
  const StreamConfig& config_;
  StreamRoute& route_;
  PendingEvents pending_;
  std::unique_ptr<Outlet> output_;
  Sender sender_;
  FailureInjector failures_;
  EventSchedule schedule_;
  StreamFollower* follower_ = nullptr;  // while the stream runs
  StreamOutcome cut_;                   // why it was cut short, if it was
  AnswerMessage lastAnswer_;
  double lastMessageTime_ = 0;
  double nextCheck_ = 0;
  double nextLookAtSlot_ = 0;
};

}  // namespace

StreamOutcome runStream(const StreamPass& pass) {
  StreamRoute route(pass);
  try {
    route.startCapture();
    pass.host.call<&StreamEngine::begin>(pass.host.forLoading(), {route.task()});
    return Stream(pass, route).run();
  } catch (...) {
    // The system must stop before the topics are removed, or its clients might create them again.
    pass.host.stop();
    throw;
  }
}

}  // namespace limno
