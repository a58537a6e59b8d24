#include "suites/stream/validate/final_check.h"

#include "base/phrase.h"
#include "base/units.h"
#include "capabilities/table_state.h"
#include "harness/samples/rounds.h"
#include "suites/stream/metrics.h"

namespace limno {

void FinalCheck::judgeTable(const LineorderState& found) {
  const auto [lost, surplus, doubled] = faultsOf(found, expected_.state);
  verdict_ = {found == expected_.state ? Status::Ok : Status::Wrong, kByChecksum};
  if (lost + surplus + doubled > 0) {
    verdict_.detail = phrase("the table should have {} rows; lost: {}, doubled: {}, surplus: {}",
                             formatCount(expected_.state.rows()), formatCount(lost), formatCount(doubled),
                             formatCount(surplus));
  } else if (verdict_.status == Status::Wrong) {
    verdict_.detail =
        phrase("the table has its {} rows, but not the values that it should", formatCount(found.rows()));
  }
  for (const auto& [metric, rows] : {std::pair{kTableRows, found.rows()},
                                     {kLostRows, lost},
                                     {kDoubledRows, doubled},
                                     {kSurplusRows, surplus}})
    samples_.emplace_back(withFigure(blank_, metric, static_cast<double>(rows))).take(verdict_);
}

void FinalCheck::judgeAnswer(const std::string& query, const AnswerMessage& answer) {
  Sample& sample = samples_.emplace_back(withFigure(blank_, "time", secondsOf(answer.end - answer.start)));
  sample.step = kFinalQueryStep;
  sample.group = query;
  sample.queryNumber = 1;
  sample.facts = {{"rows", static_cast<double>(answer.digest.rows)}};
  const auto expected = expected_.answers.find(query);
  // A wrong table has already been reported, and says nothing about whether the query is right.
  if (expected == expected_.answers.end() || samples_.front().status != Status::Ok) return;
  sample.checkedBy = answer.digest.hasTextsAndOrder() ? kByDigest : kByCountAndSums;
  if (expected->second.admits(answer.digest)) return;
  sample.status = Status::Wrong;
  sample.detail = expected->second.faultOf(answer.digest);
  verdict_ = {Status::Wrong, kByChecksum,
              phrase("the table is right, but the answer to {} is wrong; a query that means something else "
                     "needs a name of its own",
                     query)};
}

void FinalCheck::addMidStream(std::map<std::string, MidStreamResult> results) {
  midStream_ = std::move(results);
  for (const auto& [query, result] : midStream_) {
    if (!result.fault.empty() && verdict_.status == Status::Ok)
      verdict_ = {Status::Wrong, kByChecksum,
                  phrase("the table is right at the end, but an answer to {} in mid-stream is wrong", query)};
  }
}

void FinalCheck::judgeMidStream(Sample& total) const {
  const auto found = midStream_.find(total.group);
  if (found == midStream_.end()) return;
  const MidStreamResult& result = found->second;
  const std::string check = result.hasTexts ? kByDigest : kByCountAndSums;
  const double checked = total.facts[kCheckedFact] = static_cast<double>(result.right);
  if (!result.fault.empty()) {
    total.take({Status::Wrong, check, result.fault});
  } else if (checked > 0) {
    total.checkedBy =
        checked == total.facts.at(kAnswersFact) ? check : fmt::format("{} {}", check, kOnASample);
  }
}

std::vector<Sample> FinalCheck::samplesWith(std::vector<Sample> totals) const {
  for (Sample& sample : totals) {
    if (sample.step != kStreamQueryStep) {
      sample.take(verdict_);
    } else if (sample.metric == "time") {
      judgeMidStream(sample);
    }
  }
  totals.insert(totals.end(), samples_.begin(), samples_.end());
  return totals;
}

}  // namespace limno
