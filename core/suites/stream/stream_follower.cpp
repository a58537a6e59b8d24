#include "suites/stream/stream_follower.h"

#include <algorithm>

#include "base/units.h"
#include "suites/stream/metrics.h"

namespace limno {

StreamFollower::StreamFollower(const StreamPass& pass, const EventSchedule& schedule,
                               const PendingEvents& pending, bool isExactlyOnce)
    : pass_(pass),
      schedule_(schedule),
      pending_(pending),
      isExactlyOnce_(isExactlyOnce),
      meter_(pass.blank, schedule, pass.plan.config<StreamConfig>()),
      recoveries_(pass.blank, schedule, isExactlyOnce),
      answers_(pending.partitions()) {
  const std::string& folder = pass.plan.config<StreamConfig>().dump;
  if (!folder.empty() && pass.blank.phase == Phase::Measured) dump_.emplace(folder, pass.blank);
}

void StreamFollower::addEvents(const std::vector<SentEvent>& events, int64_t ingestTime, int64_t commitTime) {
  for (const SentEvent& event : events) {
    meter_.addEvent(event.number, event.rows(), ingestTime, commitTime, captures_.find(event.number));
    if (dump_) dump_->add(event, schedule_.timeOf(event.number), ingestTime, commitTime);
    newestOfCommit_ = std::max(newestOfCommit_.value_or(0), event.number);
  }
}

void StreamFollower::finishCommit(int64_t time) {
  const std::optional<uint64_t> newest = std::exchange(newestOfCommit_, {});
  if (!newest) return;
  std::vector<uint64_t> frontier = pending_.frontier();
  captures_.forgetBefore(std::ranges::min(frontier));
  answers_.addCommit(time, std::move(frontier));
  if (pending_.hasGaps()) answers_.giveBenefitOfDoubt();
  if (!recoveries_.isRecovering()) return;
  for (const Sample& mark :
       recoveries_.addCommit({time, *newest, pending_.oldestAwaitedEvent()}, meter_.usualDelay()))
    pass_.recorder.add(mark);
  if (!recoveries_.isRecovering()) meter_.endOutage(time);
}

void StreamFollower::addAnswer(const DueQuery& query, const AnswerMessage& answer) {
  meter_.addAnswer(query, answer.start, answer.end, answer.digest.rows);
  // While an at-least-once job applies events again, its table rightly goes back in time.
  if (query.isChecked && (isExactlyOnce_ || meter_.isSteady(query.time)))
    answers_.addAnswer(query, answer, pending_.addedEvents());
}

void StreamFollower::addFailure(const Failure& failure) {
  meter_.beginOutage();
  pass_.recorder.add(recoveries_.addFailure(failure));
}

std::vector<Sample> StreamFollower::finish(const Latencies& senderLag, const StreamOutcome& outcome) {
  if (dump_) dump_->finish();
  warnOfTimes(senderLag);
  std::vector<Sample> totals = meter_.totals(senderLag, outcome);
  std::ranges::move(recoveries_.totals(), std::back_inserter(totals));
  return totals;
}

void StreamFollower::warnOfTimes(const Latencies& senderLag) const {
  const Sample& stream = pass_.blank;
  const bool isLagPlanned = recoveries_.hasFailed(kBrokerFailure);
  if (senderLag.percentile(99) > kMostSenderLag && stream.phase == Phase::Measured && !isLagPlanned) {
    const std::string lag = formatSeconds(senderLag.percentile(99));
    pass_.recorder.warn(pass_.plan.config<StreamConfig>().hasSourceDatabase()
                            ? phrase("the source database fell behind by {} for {} at {} events a second; "
                                     "that time counts in the delays",
                                     lag, stream.setup, formatNumber(stream.scale))
                            : phrase("the sender or the broker fell behind by {} for {} at {} events a "
                                     "second; that time counts in the delays",
                                     lag, stream.setup, formatNumber(stream.scale)));
  }
  if (meter_.doubtsClocks())
    pass_.recorder.warn(phrase(
        "{} reports times that are out of order; its clock may differ from this machine's", stream.setup));
}

std::map<std::string, MidStreamResult> StreamFollower::judgeAnswers() {
  if (meter_.doubtsClocks()) answers_.giveBenefitOfDoubt();
  auto results = answers_.judge(pass_.plan.config<StreamConfig>(), pass_.plan.seed, schedule_, pass_.job);
  for (const auto& [query, result] : results) {
    if (result.undecided > 0 && result.fault.empty())
      pass_.recorder.warn(
          phrase("some answers of {} to {} in mid-stream fit no state that it reported; Limno could not try "
                 "all other states, so they are unchecked",
                 pass_.blank.setup, query));
  }
  return results;
}

}  // namespace limno
