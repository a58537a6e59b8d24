#include "report/export/json_report.h"

#include "base/json.h"
#include "harness/samples/setup_facts.h"
#include "history/run_file.h"
#include "report/charts/query_charts.h"
#include "report/ranking.h"
#include "report/verdict.h"

namespace limno {
namespace {

Json keyJson(const SummaryKey& key) {
  return {{"setup", key.setup},     {"engine", key.engine}, {"scale", key.scale},
          {"step", key.step},       {"group", key.group},   {"phase", phaseName(key.phase)},
          {"x", jsonOrNull(key.x)}, {"metric", key.metric}};
}

Json rowJson(const SummaryRow& row) {
  Json json = keyJson(row.key);
  json.update({{"unit", row.unit},
               {"n", row.n},
               {"median", jsonOrNull(row.ifCounted(row.median.value))},
               {"low", jsonOrNull(row.ifCounted(row.median.low))},
               {"high", jsonOrNull(row.ifCounted(row.median.high))},
               {"max", jsonOrNull(row.ifCounted(row.max))},
               {"status", statusName(row.status)},
               {"checked_by", row.checkedBy},
               {"x_name", row.xName},
               {"p99", jsonOrNull(row.p99)},
               {"outliers", row.outliers.size()}});
  return json;
}

Json rankingsJson(const Analysis& run) {
  Json rankings = Json::array();
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return rankings;
  for (const auto& [tasks, standings] : rankingsAt(run, scales.back())) {
    Json list = Json::array();
    for (const Standing& standing : standings) {
      const auto ifRanked = [&](auto figure) {
        return standing.status == Status::Ok ? Json(figure) : Json();
      };
      const SetupFacts facts = factsOfSetup(run.record, standing.setup);
      list.push_back({{"setup", standing.setup},
                      {"status", statusName(standing.status)},
                      {"place", ifRanked(standing.place)},
                      {"ratio", ifRanked(standing.ratio.value)},
                      {"low", ifRanked(standing.ratio.low)},
                      {"high", ifRanked(standing.ratio.high)},
                      {"time", ifRanked(standing.seconds)},
                      {"version", facts.version},
                      {"storage", facts.storage},
                      {"access", facts.access}});
    }
    rankings.push_back({{"scale", scales.back()}, {"tasks", tasks}, {"standings", std::move(list)}});
  }
  return rankings;
}

Json figureJson(const FigureComparison& figure) {
  const auto ratio = [&](double Estimate::* part) {
    return figure.ratio ? Json((*figure.ratio).*part) : Json();
  };
  Json json = keyJson(figure.key);
  json.update({{"unit", figure.unit},
               {"base", jsonOrNull(figure.base)},
               {"new", jsonOrNull(figure.current)},
               {"ratio", ratio(&Estimate::value)},
               {"low", ratio(&Estimate::low)},
               {"high", ratio(&Estimate::high)},
               {"outcome", outcomeName(figure.outcome)},
               {"regression", figure.regression}});
  return json;
}

}  // namespace

Json analysisJson(const Analysis& run) {
  Json json = recordToJson(run.record);
  json["verdict"] = verdictOf(run);
  json["problems"] = problemsOf(run);
  json["rankings"] = rankingsJson(run);
  json["summary"] = Json::array();
  for (const SummaryRow& row : run.summary) json["summary"].push_back(rowJson(row));
  return json;
}

Json comparisonJson(const Comparison& comparison) {
  Json json{{"base", comparison.baseRun},
            {"new", comparison.currentRun},
            {"threshold_percent", comparison.thresholdPercent},
            {"drift_percent", comparison.drift * 100},
            {"regressions", comparison.regressions()},
            {"changes", Json::array()},
            {"differences", Json::array()}};
  for (const FigureComparison& figure : comparison.figures) json["changes"].push_back(figureJson(figure));
  for (const auto& [name, base, current] : comparison.differences)
    json["differences"].push_back({{"name", name}, {"base", base}, {"new", current}});
  return json;
}

}  // namespace limno
