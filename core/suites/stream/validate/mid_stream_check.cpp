#include "suites/stream/validate/mid_stream_check.h"

#include <algorithm>
#include <deque>

#include "base/phrase.h"
#include "base/units.h"
#include "suites/stream/validate/state_search.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {

void MidStreamCheck::addCommit(int64_t time, std::vector<uint64_t> frontier) {
  commitTimes_.push_back(std::max(time, commitTimes_.back()));
  frontiers_.push_back(std::move(frontier));
}

void MidStreamCheck::addAnswer(const DueQuery& query, const AnswerMessage& answer, uint64_t sentEvents) {
  const size_t committedBefore = std::ranges::lower_bound(commitTimes_, answer.start) - commitTimes_.begin();
  answers_.push_back({query, answer.digest, std::max<size_t>(committedBefore, 1) - 1, sentEvents});
}

// A commit can be seen before it is reported, so later reports count too.
std::span<const Frontier> MidStreamCheck::frontiersOf(const Answer& answer) const {
  const std::span later = std::span(frontiers_).subspan(answer.firstFrontier);
  const auto complete = std::ranges::find_if(
      later, [&](const Frontier& one) { return std::ranges::min(one) >= answer.sentEvents; });
  return {later.begin(), complete == later.end() ? complete : complete + 1};
}

std::map<std::string, MidStreamResult> MidStreamCheck::judge(const StreamConfig& config, uint64_t seed,
                                                             const EventSchedule& schedule,
                                                             const Job& job) const {
  // Only answers that fit no reported state draw on this. It lasts for about ten seconds.
  uint64_t budget = 50'000'000;
  std::deque<StateSearch> searches;
  for (const Answer& answer : answers_)
    searches.emplace_back(answer.query, schedule, frontiers_[answer.firstFrontier]);
  OrderGenerator generator(config, seed, schedule.rate);
  uint64_t generated = 0;
  std::map<std::string, MidStreamResult> results;
  for (const Answer& answer : answers_) {
    for (; generated < answer.sentEvents; ++generated) {
      if (generated % 4096 == 0) job.checkpoint();
      const OrderEvent event = generator.next();
      for (StateSearch& search : searches) {
        if (generated >= search.firstEvent()) search.add(event);
      }
    }
    MidStreamResult& result = results[answer.query.name];
    result.hasTexts = result.hasTexts && answer.digest.hasTextsAndOrder();
    uint64_t noBudget = 0;
    const auto outcome =
        searches.front().find(answer.digest, frontiersOf(answer), result.fault.empty() ? budget : noBudget);
    searches.pop_front();
    if (outcome == StateSearch::Outcome::Found) {
      ++result.right;
    } else if (outcome == StateSearch::Outcome::TooMany || !knowsAllStates_) {
      ++result.undecided;
    } else if (result.fault.empty()) {
      result.fault = phrase(
          "the answer that was due at {} fits no state between what was committed when it began and what was "
          "sent when it ended",
          formatSeconds(secondsOf(answer.query.time - schedule.start)));
    }
  }
  return results;
}

}  // namespace limno
