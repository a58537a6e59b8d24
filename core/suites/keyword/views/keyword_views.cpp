#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "report/charts/curves.h"
#include "report/charts/query_charts.h"
#include "report/query_views.h"
#include "report/ranking.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "report/tally.h"
#include "report/wording.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/views/concurrency_views.h"

namespace limno {
namespace {

std::string keywordTrust(const Analysis& run) {
  const Tally tally = tallyOf(run);
  if (tally.done == 0) return phrase("No query was measured.");
  if (tally.unchecked == 0 && tally.sampled > 0)
    return phrase(
        "No answer was found wrong, but for {} of {} only a sample of the regions was searched for better "
        "ones.",
        formatCount(tally.sampled), formatCount(tally.done));
  if (tally.unchecked == 0)
    return phrase("Every answer was checked and is right ({} measured).", formatCount(tally.done));
  return phrase("No answer was found wrong, but {} of {} were too costly to check.",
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
  return (curve.group.empty()
              ? phrase("{} takes {} at {} {}.", curve.title, time, scale, records)
              : phrase("{} takes {} per query at {} {}.", curve.title, time, scale, records)) +
         growthText(curve);
}

// Returns the curves of the building steps, and of the fastest and the slowest query group.
std::vector<Curve> curvesToDescribe(std::vector<Curve> curves) {
  const auto queries =
      std::ranges::stable_partition(curves, [](const Curve& curve) { return curve.group.empty(); });
  std::ranges::sort(queries, {}, [](const Curve& curve) { return curve.rows.back()->median.value; });
  if (queries.size() > 2) curves.erase(queries.begin() + 1, queries.end() - 1);
  return curves;
}

std::vector<std::string> curveSentences(const Analysis& run) {
  std::vector<std::string> sentences;
  for (const Curve& curve : curvesToDescribe(curvesOf(run, "time")))
    sentences.push_back(curveSentence(curve, recordsTitle(run.record.scaleName)));
  return sentences;
}

std::vector<Section> keywordTerminalSections(const Analysis& run) {
  return {{.table = resultsTable(run)}, {.table = concurrencyTable(run)}};
}

std::vector<ScaleSubject> keywordSubjects() {
  return subjectsWith("build-time", phrase("Building time"), "index-size", phrase("Index size"));
}

std::vector<Section> keywordSections(const Analysis& run) {
  Section concurrency{phrase("Concurrency"), "", concurrencyTable(run)};
  if (const std::vector<double> scales = queryScales(run); !scales.empty()) {
    for (const std::string& task : tasksOf(run))
      std::ranges::move(concurrencyCharts(run, scales.back(), task), std::back_inserter(concurrency.charts));
  }
  std::vector<Section> sections = querySections(run);
  sections.push_back(std::move(concurrency));
  return sections;
}

std::vector<ResultTab> keywordTabs() {
  const auto section = [](const Analysis& run, double scale, const std::string& task) {
    return Section{.table = concurrencyTable(run), .charts = concurrencyCharts(run, scale, task)};
  };
  return {{"concurrency", phrase("Concurrency"),
           phrase("Each point is the geometric mean over the task's query groups."), section,
           [](const Analysis& run) { return !concurrencyTable(run).rows.empty(); }, true}};
}

std::vector<std::string> indexCaveats(const Analysis& run) {
  const std::vector<Setup> setups = setupsOfRecordedPlan(run.record.plan);
  std::vector<std::string> fromGraph;
  for (const Setup& setup : setups) {
    if (!driverOf(setup).readsTables) fromGraph.push_back(setup.name);
  }
  if (fromGraph.empty() || fromGraph.size() == setups.size()) return {};
  return {phrase("The index time includes loading the data, except for {}.", listText(fromGraph))};
}

}  // namespace

SuiteViews keywordViews() {
  return {.suite = kKeywordSuite,
          .trust = keywordTrust,
          .question =
              [](const RunRecord& record, const std::string& setups) {
                return phrase("How fast is a keyword search in {} with {}?", record.data, setups);
              },
          .findings = curveSentences,
          .moreFindings = indexCaveats,
          .sections = keywordSections,
          .terminalSections = keywordTerminalSections,
          .tabs = keywordTabs,
          .overview = scaleCharts,
          .liveCharts = scaleCharts,
          .scaleSubjects = keywordSubjects,
          .ranksQueries = true,
          .countFact = "answers",
          .buildingStep = "index"};
}

}  // namespace limno
