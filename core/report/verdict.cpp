#include "report/verdict.h"

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "base/units.h"
#include "changes/steps.h"
#include "report/changes/write_ranking.h"
#include "report/changes/write_sections.h"
#include "report/curves.h"
#include "report/query_charts.h"
#include "report/ranking.h"
#include "report/ranking_views.h"
#include "report/sql_tables.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string trustSentence(const Analysis& run) {
  Tally tally;
  for (const Sample& sample : run.samples) tally.add(sample);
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
  if (isChangesRun(run.record)) {
    const auto writes = std::ranges::count_if(run.samples, [](const Sample& sample) {
      return sample.metric == "time" && sample.phase == Phase::Measured && sample.checkedBy == kByChecksum;
    });
    if (writes == 0) return phrase("No write was measured.");
    return phrase("After every write the table had the right count and checksum ({} measured).",
                  formatCount(writes));
  }
  if (tally.done == 0) return phrase("No query was measured.");
  if (isSqlRun(run.record) && tally.unchecked == 0)
    return phrase("Every answer was checked, and all agree ({} measured).", formatCount(tally.done));
  if (isSqlRun(run.record)) {
    return phrase(
        "No answer was found wrong, but {} of {} are unchecked. That takes another set-up or an expected "
        "result, and an ORDER BY before any LIMIT.",
        formatCount(tally.unchecked), formatCount(tally.done));
  }
  if (tally.unchecked == 0)
    return phrase("Every answer was checked and is right ({} measured).", formatCount(tally.done));
  return phrase("No answer was found wrong, but {} of {} were too costly to check.",
                formatCount(tally.unchecked), formatCount(tally.done));
}

std::string endSentence(const RunRecord& record) {
  if (record.status == kRunning) return phrase("The run is still under way.");
  if (record.status == kInterrupted) return phrase("The run was interrupted; what it had measured is kept.");
  if (record.status == statusName(Status::Canceled))
    return phrase("The run was canceled; what it had measured is kept.");
  return record.error.empty() ? "" : phrase("The run stopped early: {}", record.error);
}

std::string growthText(const Curve& curve) {
  const std::optional<PowerLaw> law = curve.growth();
  if (!law) return {};
  const std::string exponent = formatFixed(law->exponent, 2);
  if (law->exponent < 0.1) return " " + phrase("It does not grow with the data (exponent {}).", exponent);
  if (law->exponent < 0.85)
    return " " + phrase("It grows more slowly than the data (exponent {}).", exponent);
  if (law->exponent <= 1.15)
    return " " + phrase("It grows about as fast as the data (exponent {}).", exponent);
  return " " + phrase("It grows faster than the data (exponent {}).", exponent);
}

std::string curveSentence(const Curve& curve, const std::string& records) {
  const SummaryRow& last = *curve.rows.back();
  const std::string time = formatSeconds(last.median.value);
  const std::string scale = formatNumber(last.key.scale);
  return (curve.group.empty() ? phrase("{} takes {} at {} {}.", curve.title, time, scale, records)
                              : phrase("{} takes {} a query at {} {}.", curve.title, time, scale, records)) +
         growthText(curve);
}

// The building steps, and the quickest and the slowest of the query groups.
std::vector<Curve> curvesWorthTelling(std::vector<Curve> curves) {
  const auto queries =
      std::ranges::stable_partition(curves, [](const Curve& curve) { return curve.group.empty(); });
  std::ranges::sort(queries, {}, [](const Curve& curve) { return curve.rows.back()->median.value; });
  if (queries.size() > 2) curves.erase(queries.begin() + 1, queries.end() - 1);
  return curves;
}

std::vector<std::string> curveSentences(const Analysis& run) {
  std::vector<std::string> sentences;
  for (const Curve& curve : curvesWorthTelling(curvesOf(run, "time")))
    sentences.push_back(curveSentence(curve, recordsTitle(run.record.scaleName)));
  return sentences;
}

std::vector<std::string> meanSentences(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  const Standing first = rankingOf(run, {kQueryStep}, scales.back()).standings.front();
  if (first.status != Status::Ok) return {};
  return {leadSentence(run.record, scales.back(), {kQueryStep}, first)};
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
  // A round of load has no samples for its queries, so a problem in it counts as one.
  const bool counts = sample.queryNumber > 0 || (sample.metric == kThroughput && isProblem(sample.status));
  if (!counts || sample.phase != Phase::Measured) return;
  done += sample.status == Status::Ok ? change : 0;
  unchecked += sample.status == Status::Ok && sample.checkedBy == kUnchecked ? change : 0;
  wrong += sample.status == Status::Wrong || sample.status == Status::Disputed ? change : 0;
  failed += sample.status == Status::Failed ? change : 0;
  timedOut += sample.status == Status::Timeout ? change : 0;
}

std::vector<std::string> verdictOf(const Analysis& run) {
  std::vector<std::string> sentences{trustSentence(run)};
  if (std::string end = endSentence(run.record); !end.empty()) sentences.push_back(std::move(end));
  if (isChangesRun(run.record)) {
    if (!run.summary.empty())
      std::ranges::move(writeRankingSentences({run, run.summary.back().key.scale}),
                        std::back_inserter(sentences));
    return sentences;
  }
  const std::vector<double> scales = queryScales(run);
  const std::vector<std::string> ranked =
      scales.empty() ? std::vector<std::string>()
                     : rankingSentences(run, scales.back(), rankingsAt(run, scales.back()));
  sentences.insert(sentences.end(), ranked.begin(), ranked.end());
  if (ranked.empty())
    std::ranges::move(isSqlRun(run.record) ? meanSentences(run) : curveSentences(run),
                      std::back_inserter(sentences));
  if (std::string notice = workloadNotice(run.record); !notice.empty())
    sentences.push_back(std::move(notice));
  return sentences;
}

std::vector<std::string> problemsOf(const Analysis& run) {
  std::vector<std::string> problems;
  for (const SummaryRow& row : run.summary) {
    // A wrong scan is told of by its write.
    const bool isRead =
        row.key.metric == kLookupTime || (row.key.metric == kScanTime && row.status != Status::Wrong);
    if (!isProblem(row.status) || (row.key.metric != "time" && row.key.metric != kThroughput && !isRead))
      continue;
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
  if (sample.status != Status::Ok || !sample.value) {
    lines.push_back(statusTitle(sample.status) + ": " + sample.detail);
    return lines;
  }

  std::vector<double> ownTimes;
  std::vector<double> regions;
  for (const size_t other : row.samples) {
    const Sample& sibling = run.samples[other];
    if (sibling.queryNumber == sample.queryNumber && sibling.value) ownTimes.push_back(*sibling.value);
    if (const std::optional<double> scored = fact(sibling, "regions_scored")) regions.push_back(*scored);
  }
  lines.push_back(phrase("It took {}, which is {} times its group's median of {}.",
                         formatSeconds(*sample.value), formatNumber(*sample.value / row.median.value),
                         formatSeconds(row.median.value)));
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
