#include "report/verdict.h"

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "harness/samples/turn_facts.h"
#include "report/charts/curves.h"
#include "report/charts/query_charts.h"
#include "report/compare/change_views.h"
#include "report/query_views.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string endSentence(const RunRecord& record) {
  if (record.status == kRunning) return phrase("The run is still under way.");
  if (record.status == kInterrupted) return phrase("The run was interrupted; what it had measured is kept.");
  if (record.status == statusName(Status::Canceled))
    return phrase("The run was canceled; what it had measured is kept.");
  return record.error.empty() ? "" : phrase("The run stopped early: {}", record.error);
}

}  // namespace

std::string trustSentence(const Analysis& run) {
  std::map<std::string, Status> troubles;
  for (const SummaryRow& row : run.summary) {
    if (isProblem(row.status)) troubles[row.key.setup] = std::max(troubles[row.key.setup], row.status);
  }
  if (!troubles.empty()) {
    std::vector<std::string> names;
    names.reserve(troubles.size());
    for (const auto& [setup, status] : troubles)
      names.push_back(fmt::format("{} ({})", setup, statusTitle(status)));
    return phrase("Not everything went well: {}. Steps with a problem are left out of the figures.",
                  joined(names, ", "));
  }
  return viewsOf(run.record).trust(run);
}

std::vector<std::string> doubtsAbout(const Analysis& run) {
  constexpr double kBusyCores = 0.25;
  std::vector<std::string> sentences{endSentence(run.record)};
  double otherCores = 0;
  for (const double scale : scalesOf(run))
    otherCores = std::max(otherCores, turnFactsAt(run.record, scale).otherCores.value_or(0));
  if (otherCores >= kBusyCores)
    sentences.push_back(phrase("The machine was busy: other programs took {} of its cores on average.",
                               formatFixed(otherCores, 1)));
  if (viewsOf(run.record).ranksQueries) sentences.push_back(emptyAnswersSentence(run));
  std::erase(sentences, "");
  return sentences;
}

std::vector<std::string> noticesOf(const Analysis& run) {
  std::vector<std::string> sentences;
  if (ranCold(run.record) && !queryScales(run).empty())
    sentences.push_back(
        phrase("These are cold times: before each query the engine started anew, and its tables had left the "
               "system's cache."));
  if (const auto notice = viewsOf(run.record).notice) sentences.push_back(notice(run.record));
  std::erase(sentences, "");
  return sentences;
}

std::vector<std::string> verdictOf(const Analysis& run) {
  const SuiteViews& views = viewsOf(run.record);
  std::vector<std::string> sentences{trustSentence(run)};
  const auto add = [&](std::vector<std::string> more) {
    std::ranges::move(more, std::back_inserter(sentences));
  };
  add(doubtsAbout(run));
  const std::vector<std::string> ranking =
      views.ranksQueries ? rankingFindings(run) : std::vector<std::string>();
  add(ranking.empty() ? views.findings(run) : ranking);
  add(gainSentences(run));
  if (views.moreFindings != nullptr) add(views.moreFindings(run));
  add(noticesOf(run));
  return sentences;
}

std::vector<std::string> problemsOf(const Analysis& run) {
  std::vector<std::string> problems;
  for (const SummaryRow& row : run.summary) {
    const auto tellsProblem = metricNamed(row.key.metric).tellsProblem;
    const bool isRead = tellsProblem != nullptr && tellsProblem(row.status);
    const bool isRate = row.key.metric == kThroughput && !stepNamed(row.key.step).derivesThroughput;
    if (!isProblem(row.status) || (row.key.metric != "time" && !isRate && !isRead)) continue;
    const Sample& sample = run.samples[*std::ranges::find(
        row.samples, row.status, [&](size_t place) { return run.samples[place].status; })];
    const std::string what = rowTitle(row.key, true) + (isRead ? ", " + metricTitle(row.key) : "") +
                             (sample.query.empty() ? "" : fmt::format(" '{}'", sample.query));
    std::string problem = phrase("{} at scale {}: {}: {}", what, scaleText(row.key.scale),
                                 statusTitle(row.status), sample.detail);
    if (std::ranges::find(problems, problem) == problems.end()) problems.push_back(std::move(problem));
  }
  return problems;
}

}  // namespace limno
