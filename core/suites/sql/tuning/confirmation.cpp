#include "suites/sql/tuning/confirmation.h"

#include "report/ranking.h"
#include "report/wording.h"
#include "suites/sql/metrics.h"

namespace limno {
namespace {

struct SetupResults {
  TrialFigures all;
  TrialFigures aimedAt;
  std::map<std::string, const SummaryRow*> queries;
  std::map<std::string, std::optional<double>> load;  // by metric
};

SetupResults resultsOf(const Analysis& run, const std::string& setup, const std::set<std::string>& aimedAt) {
  SetupResults results;
  for (const SummaryRow& row : run.summary) {
    if (row.key.setup != setup) continue;
    if (row.key.step == kLoadStep && row.key.group.empty() && row.isUsable())
      results.load[row.key.metric] = row.median.value;
    if (!isQueryTime(row)) continue;
    results.queries[row.key.group] = &row;
    for (const size_t place : row.samples) {
      results.all.add(run.samples[place]);
      if (aimedAt.contains(row.key.group)) results.aimedAt.add(run.samples[place]);
    }
  }
  return results;
}

}  // namespace

Confirmation confirmationOf(const Analysis& run, const std::string& base, const std::string& tuned,
                            const std::set<std::string>& aimedAt, double timeout) {
  SetupResults before = resultsOf(run, base, aimedAt);
  SetupResults after = resultsOf(run, tuned, aimedAt);
  Confirmation result{.run = run.record.id,
                      .speedUp = pairedRatio(before.aimedAt, after.aimedAt),
                      .overallSpeedUp = pairedRatio(before.all, after.all),
                      .loadSeconds = {before.load["time"], after.load["time"]},
                      .bytes = {before.load["size"], after.load["size"]}};
  if (before.queries.empty() || after.queries.size() != before.queries.size()) {
    result.whyRefuted = phrase("the tables could not be loaded");
    return result;
  }
  for (const auto& [query, earlier] : before.queries) {
    const SummaryRow& later = *after.queries.at(query);
    const bool hasBadAnswer = isBadAnswer(later.status);
    if (hasBadAnswer || later.status > earlier->status)
      result.whyRefuted = phrase("{} ends as {}", query, statusTitle(later.status));
    if (!later.isUsable()) continue;
    if (later.checkedBy.find(kUnchecked) != std::string::npos) result.areAnswersChecked = false;
    // A query that only just makes it may owe that to chance.
    if (earlier->status == Status::Timeout && later.max * kLeastTuningGain <= timeout)
      result.mended[query] = later.median.value;
    if (earlier->isUsable() && aimedAt.contains(query)) result.aimedAt.push_back(query);
  }
  if (!result.whyRefuted.empty() || !result.mended.empty()) return result;
  if (result.overallSpeedUp.verdict() == RatioVerdict::Faster) {
    result.whyRefuted = phrase("the queries as a whole are slower");
  } else if (result.speedUp.verdict() != RatioVerdict::Slower) {
    result.whyRefuted = phrase("the queries are not clearly faster");
  }
  return result;
}

}  // namespace limno
