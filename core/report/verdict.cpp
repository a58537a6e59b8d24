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
#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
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

std::optional<double> fact(const Sample& sample, const std::string& name) {
  const auto found = sample.facts.find(name);
  return found == sample.facts.end() ? std::nullopt : std::optional(found->second);
}

std::string frequenciesOf(const Sample& sample) {
  constexpr std::string_view kPrefix = "occurrences:";
  std::vector<std::pair<double, std::string>> keywords;
  for (const auto& [name, count] : sample.facts) {
    if (name.starts_with(kPrefix)) keywords.emplace_back(count, name.substr(kPrefix.size()));
  }
  std::ranges::stable_sort(keywords, std::greater<>(), &std::pair<double, std::string>::first);
  std::vector<std::string> parts;
  parts.reserve(keywords.size());
  for (const auto& [count, keyword] : keywords)
    parts.push_back(fmt::format("{} ({})", keyword, formatNumber(count)));
  return joined(parts, ", ");
}

}  // namespace

void Tally::count(const Sample& sample, int change) {
  const bool isWhole = sample.metric == stepNamed(sample.step).wholeMetric;
  const bool counts = sample.queryNumber > 0 || (isWhole && isProblem(sample.status));
  if (!counts || sample.phase != Phase::Measured) return;
  done += sample.status == Status::Ok ? change : 0;
  unchecked += sample.status == Status::Ok && sample.checkedBy == kUnchecked ? change : 0;
  sampled += sample.status == Status::Ok && sample.checkedBy.ends_with(kOnASample) ? change : 0;
  wrong += sample.status == Status::Wrong || sample.status == Status::Disputed ? change : 0;
  failed += sample.status == Status::Failed ? change : 0;
  timedOut += sample.status == Status::Timeout ? change : 0;
}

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

std::vector<std::string> explainSample(const Analysis& run, size_t place) {
  const Sample& sample = run.samples.at(place);
  const SummaryRow& row = *std::ranges::find_if(run.summary, [&](const SummaryRow& candidate) {
    return std::ranges::binary_search(candidate.samples, place);
  });
  std::vector<std::string> lines{phrase("Query {} of {} at scale {}: {}", sample.queryNumber,
                                        rowTitle(row.key, true), scaleText(sample.scale), sample.query)};
  const auto addFindings = [&] {
    if (const Profile* profile = profileOf(run, sample.setup, sample.scale, sample.group))
      std::ranges::move(findingsOf(*profile), std::back_inserter(lines));
  };
  if (sample.status != Status::Ok || !sample.value) {
    lines.push_back(statusTitle(sample.status) + ": " + sample.detail);
    addFindings();
    return lines;
  }

  std::vector<double> ownTimes;
  std::vector<double> regions;
  for (const size_t other : row.samples) {
    const Sample& sibling = run.samples[other];
    if (sibling.queryNumber == sample.queryNumber && sibling.value) ownTimes.push_back(*sibling.value);
    if (const std::optional<double> scored = fact(sibling, "regions_scored")) regions.push_back(*scored);
  }
  lines.push_back(viewsOf(run.record).namesQueries
                      ? phrase("It took {}, against a median of {}.", formatSeconds(*sample.value),
                               formatSeconds(row.median.value))
                      : phrase("It took {}, which is {} times its group's median of {}.",
                               formatSeconds(*sample.value), formatNumber(*sample.value / row.median.value),
                               formatSeconds(row.median.value)));
  addFindings();
  if (const double usual = median(ownTimes); *sample.value > 1.5 * usual) {
    lines.push_back(
        phrase("The same query usually took {}, so this repetition was probably disturbed by other work on "
               "the machine.",
               formatSeconds(usual)));
  }
  if (const std::optional<double> scored = fact(sample, "regions_scored")) {
    lines.push_back(phrase("Regions scored: {}, against a median of {} in its group.", formatNumber(*scored),
                           formatNumber(median(regions))));
  }
  if (const std::string frequencies = frequenciesOf(sample); !frequencies.empty())
    lines.push_back(phrase("Occurrences of its keywords: {}.", frequencies));
  return lines;
}

}  // namespace limno
