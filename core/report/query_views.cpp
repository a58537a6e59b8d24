#include "report/query_views.h"

#include <algorithm>
#include <map>

#include "base/phrase.h"
#include "report/charts/heat_map.h"
#include "report/charts/query_charts.h"
#include "report/ranking.h"
#include "report/ranking_sentences.h"
#include "report/ranking_views.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "report/wording.h"

namespace limno {

std::vector<std::string> rankingFindings(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  return rankingSentences(run, scales.back(), rankingsAt(run, scales.back()));
}

std::string emptyAnswersSentence(const Analysis& run) {
  const std::string fact = viewsOf(run.record).countFact;
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  std::map<std::tuple<std::string, std::string, int>, bool> isEmpty;
  for (const Sample& sample : run.samples) {
    if (sample.scale != scales.back() || sample.queryNumber == 0 || sample.status != Status::Ok ||
        !sample.facts.contains(fact))
      continue;
    isEmpty[{sample.step, sample.group, sample.queryNumber}] = sample.facts.at(fact) == 0;
  }
  const auto empty =
      static_cast<size_t>(std::ranges::count_if(isEmpty, [](const auto& query) { return query.second; }));
  if (empty == 0) return {};
  return 2 * empty > isEmpty.size()
             ? phrase(
                   "These figures rest on empty answers: {} of {} queries found nothing, so they show "
                   "mostly how soon an engine gives up.",
                   empty, isEmpty.size())
             : phrase("Of the {} queries behind these figures, {} found nothing.", isEmpty.size(), empty);
}

std::vector<Section> querySections(const Analysis& run) {
  Section engines{phrase("Ranking"), rankingExplanation()};
  Section results{phrase("Results"), "", resultsTable(run), viewsOf(run.record).overview(run)};
  if (const std::vector<double> scales = queryScales(run); !scales.empty()) {
    const double scale = scales.back();
    const std::vector<Ranking> rankings = rankingsAt(run, scale);
    engines.heading = titleAt(engines.heading, run.record, scale);
    engines.table = rankingTable(run, scale, rankings);
    engines.charts.push_back(rankingChart(run, scale, rankings));
    results.charts.push_back(latencyChart(run, scale));
    if (showsGrowth(run)) results.charts.push_back(perQueryChart(run, scale));
    for (const std::string& task : tasksOf(run)) engines.charts.push_back(heatMap(run, scale, task));
  }
  return {engines, results};
}

std::vector<ScaleSubject> subjectsWith(const char* timeId, const std::string& timeTitle, const char* sizeId,
                                       const std::string& sizeTitle) {
  using Steps = ScaleSubject::Steps;
  return {{timeId, timeTitle, "time", Steps::Building, {phrase("Median time"), "s", true}},
          {"query-time",
           phrase("Query time"),
           "time",
           Steps::Queries,
           {phrase("Median time per query"), "s", true}},
          {sizeId, sizeTitle, "size", Steps::Building, {phrase("Size"), "B", true}},
          {"memory", phrase("Peak memory"), "memory", Steps::Largest, {phrase("Peak memory"), "B", true}}};
}

}  // namespace limno
