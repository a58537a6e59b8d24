// The keyword and sql suites, whose queries are asked one at a time.

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "base/units.h"
#include "measure/plan.h"
#include "report/curves.h"
#include "report/heat_map.h"
#include "report/load_views.h"
#include "report/query_charts.h"
#include "report/ranking.h"
#include "report/ranking_views.h"
#include "report/run_tables.h"
#include "report/scale_charts.h"
#include "report/setup_charts.h"
#include "report/sql_tables.h"
#include "report/suite_views.h"
#include "report/verdict.h"
#include "report/wording.h"

namespace limno {
namespace {

Tally tallyOf(const Analysis& run) {
  Tally tally;
  for (const Sample& sample : run.samples) tally.add(sample);
  return tally;
}

std::string keywordTrust(const Analysis& run) {
  const Tally tally = tallyOf(run);
  if (tally.done == 0) return phrase("No query was measured.");
  if (tally.unchecked == 0)
    return phrase("Every answer was checked and is right ({} measured).", formatCount(tally.done));
  return phrase("No answer was found wrong, but {} of {} were too costly to check.",
                formatCount(tally.unchecked), formatCount(tally.done));
}

std::string sqlTrust(const Analysis& run) {
  const Tally tally = tallyOf(run);
  if (tally.done == 0) return phrase("No query was measured.");
  if (tally.unchecked == 0)
    return phrase("Every answer was checked, and all agree ({} measured).", formatCount(tally.done));
  return phrase(
      "No answer was found wrong, but {} of {} are unchecked. A check takes another set-up or an expected "
      "result; where that is not enough, a warning says why.",
      formatCount(tally.unchecked), formatCount(tally.done));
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

std::vector<std::string> contestSentences(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  return rankingSentences(run, scales.back(), rankingsAt(run, scales.back()));
}

// Finding nothing is a different job from finding something, and one engine may be thousands of times quicker
// at it. So this comes before the figures. The fact is the one that counts an answer's entries.
std::vector<std::string> afterEmptyAnswers(const Analysis& run, const std::string& fact,
                                           std::vector<std::string> findings) {
  const std::vector<double> scales = queryScales(run);
  if (findings.empty() || scales.empty()) return findings;
  std::map<std::tuple<std::string, std::string, int>, bool> isEmpty;
  for (const Sample& sample : run.samples) {
    if (sample.scale != scales.back() || sample.queryNumber == 0 || sample.status != Status::Ok ||
        !sample.facts.contains(fact))
      continue;
    isEmpty[{sample.step, sample.group, sample.queryNumber}] = sample.facts.at(fact) == 0;
  }
  const auto empty =
      static_cast<size_t>(std::ranges::count_if(isEmpty, [](const auto& query) { return query.second; }));
  if (empty == 0) return findings;
  findings.insert(
      findings.begin(),
      2 * empty > isEmpty.size()
          ? phrase("These figures rest on empty answers: {} of {} queries found nothing, so they show "
                   "mostly how soon an engine gives up.",
                   empty, isEmpty.size())
          : phrase("Of the {} queries behind these figures, {} found nothing.", isEmpty.size(), empty));
  return findings;
}

std::vector<std::string> keywordFindings(const Analysis& run) {
  std::vector<std::string> sentences = contestSentences(run);
  if (sentences.empty()) sentences = curveSentences(run);
  return afterEmptyAnswers(run, "answers", std::move(sentences));
}

std::vector<std::string> sqlFindings(const Analysis& run) {
  std::vector<std::string> sentences = contestSentences(run);
  if (sentences.empty()) sentences = meanSentences(run);
  if (std::string notice = workloadNotice(run.record); !notice.empty())
    sentences.push_back(std::move(notice));
  return afterEmptyAnswers(run, "rows", std::move(sentences));
}

// The ranking comes first.
std::vector<Section> querySections(const Analysis& run) {
  Section engines{phrase("Ranking"), rankingExplanation()};
  Section results{phrase("Results"), "", resultsTable(run), viewsOf(run.record).overview(run)};
  Section load{phrase("Under load"), "", loadTable(run)};
  if (const std::vector<double> scales = queryScales(run); !scales.empty()) {
    const double scale = scales.back();
    const std::vector<Ranking> rankings = rankingsAt(run, scale);
    engines.heading = titleAt(engines.heading, run.record, scale);
    engines.table = rankingTable(run, scale, rankings);
    engines.charts.push_back(rankingChart(run, scale, rankings));
    results.charts.push_back(latencyChart(run, scale));
    if (showsGrowth(run)) results.charts.push_back(perQueryChart(run, scale));
    for (const std::string& task : tasksOf(run)) {
      engines.charts.push_back(heatMap(run, scale, task));
      std::ranges::move(loadCharts(run, scale, task), std::back_inserter(load.charts));
    }
  }
  return {engines, results, load};
}

std::vector<Section> sqlSections(const Analysis& run) {
  std::vector<Section> sections = querySections(run);
  auto next = sections.begin() + 1;
  for (const double scale : scalesOf(run)) {
    const Section queries{titleAt(phrase("Queries"), run.record, scale), sqlQueriesExplanation(),
                          sqlQueriesTable(run, scale)};
    const Section tables{titleAt(phrase("Tables"), run.record, scale), sqlLoadExplanation(),
                         sqlLoadTable(run, scale)};
    next = sections.insert(next, {queries, tables}) + 2;
  }
  return sections;
}

std::vector<Section> keywordTerminalSections(const Analysis& run) {
  return {Section{.table = resultsTable(run)}};
}

// The terminal speaks English only.
std::vector<Section> sqlTerminalSections(const Analysis& run) {
  std::vector<Section> sections;
  for (const double scale : scalesOf(run)) {
    sections.push_back({titleAt("Load time and size", run.record, scale), "", sqlLoadTable(run, scale)});
    sections.push_back({titleAt("Query times", run.record, scale), "", sqlQueriesTable(run, scale)});
  }
  return sections;
}

std::vector<Chart> sqlOverview(const Analysis& run) {
  if (showsGrowth(run)) return scaleCharts(run);
  return setupCharts(run, run.summary.empty() ? 0 : run.summary.front().key.scale);
}

std::vector<ScaleSubject> subjectsWith(const char* timeId, const std::string& timeTitle, const char* sizeId,
                                       const std::string& sizeTitle) {
  using Steps = ScaleSubject::Steps;
  return {{timeId, timeTitle, "time", Steps::Building, {phrase("Median time"), "s", true}},
          {"query-time",
           phrase("Query time"),
           "time",
           Steps::Queries,
           {phrase("Median time a query"), "s", true}},
          {sizeId, sizeTitle, "size", Steps::Building, {phrase("Size"), "B", true}},
          {"memory", phrase("Peak memory"), "memory", Steps::Largest, {phrase("Peak memory"), "B", true}}};
}

std::vector<ScaleSubject> keywordSubjects() {
  return subjectsWith("build-time", phrase("Building time"), "index-size", phrase("Index size"));
}

std::vector<ScaleSubject> sqlSubjects() {
  return subjectsWith("load-time", phrase("Load time"), "table-size", phrase("Table size"));
}

Axis scaleFactorAxis(const RunRecord& /*record*/) {
  return {phrase("Scale factor"), "", true};
}

}  // namespace

SuiteViews keywordViews() {
  return {.suite = kKeywordSuite,
          .trust = keywordTrust,
          .findings = keywordFindings,
          .sections = querySections,
          .terminalSections = keywordTerminalSections,
          .overview = scaleCharts,
          .liveCharts = scaleCharts,
          .scaleSubjects = keywordSubjects,
          .ranksQueries = true,
          .buildingStep = "index"};
}

SuiteViews sqlViews() {
  return {.suite = kSqlSuite,
          .trust = sqlTrust,
          .findings = sqlFindings,
          .sections = sqlSections,
          .terminalSections = sqlTerminalSections,
          .overview = sqlOverview,
          .liveCharts = sqlOverview,
          .scaleSubjects = sqlSubjects,
          .scaleAxis = scaleFactorAxis,
          .growth = SuiteViews::Growth::WithSeveralScales,
          .ranksQueries = true,
          .namesQueries = true,
          .buildingStep = kLoadStep};
}

}  // namespace limno
