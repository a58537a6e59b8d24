#include "report/export/json_report.h"

#include "base/json.h"
#include "harness/samples/setup_facts.h"
#include "history/run_file.h"
#include "report/charts/query_charts.h"
#include "report/decision.h"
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
               {"low", jsonOrNull(row.ifBounded(row.median.low))},
               {"high", jsonOrNull(row.ifBounded(row.median.high))},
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
  for (const auto& [tasks, standings, queries] : rankingsAt(run, scales.back())) {
    Json list = Json::array();
    for (const Standing& standing : standings) {
      const auto ifRanked = [&](const auto& figure) {
        return standing.status == Status::Ok ? Json(figure) : Json();
      };
      const LogMean& toFirst = standing.toFirst;
      const auto [ratio, low, high] = toFirst.estimate();
      const auto ifBounded = [&](const Json& figure) { return toFirst.hasInterval() ? figure : Json(); };
      const Json partial{{"ratio", ratio},
                         {"low", ifBounded(low)},
                         {"high", ifBounded(high)},
                         {"queries", standing.queries}};
      const SetupFacts facts = factsOfSetup(run.record, standing.setup);
      list.push_back({{"setup", standing.setup},
                      {"status", statusName(standing.status)},
                      {"place", ifRanked(ifBounded(standing.place))},
                      {"ratio", ifRanked(ratio)},
                      {"low", ifRanked(ifBounded(low))},
                      {"high", ifRanked(ifBounded(high))},
                      {"verdict", ifRanked(ifBounded(verdictName(toFirst.verdict())))},
                      {"trials", toFirst.trials},
                      {"wins", standing.wins},
                      {"partial", standing.status != Status::Ok && toFirst.trials > 0 ? partial : Json()},
                      {"time", ifRanked(standing.seconds)},
                      {"version", facts.version},
                      {"storage", facts.storage},
                      {"access", facts.access}});
    }
    rankings.push_back(
        {{"scale", scales.back()}, {"tasks", tasks}, {"queries", queries}, {"standings", std::move(list)}});
  }
  return rankings;
}

Json figureJson(const FigureComparison& figure) {
  const auto [ratio, low, high] = figure.ratio.value_or(LogMean()).estimate();
  const bool isBounded = figure.ratio && (figure.ratio->hasInterval() || !figure.isTimed());
  Json json = keyJson(figure.key);
  json.update({{"unit", figure.unit},
               {"base", jsonOrNull(figure.base)},
               {"new", jsonOrNull(figure.current)},
               {"ratio", figure.ratio ? Json(ratio) : Json()},
               {"low", isBounded ? Json(low) : Json()},
               {"high", isBounded ? Json(high) : Json()},
               {"outcome", outcomeName(figure.outcome)},
               {"too_noisy", figure.isTooNoisy},
               {"plan_changed", figure.planChanged},
               {"regression", figure.regression}});
  return json;
}

}  // namespace

Json analysisJson(const Analysis& run) {
  Json json = recordToJson(run.record);
  json["headline"] = headlineOf(run);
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
            {"drift_percent", (comparison.machineRatio - 1) * 100},
            {"regressions", comparison.regressions()},
            {"changes", Json::array()},
            {"differences", Json::array()}};
  for (const FigureComparison& figure : comparison.figures) json["changes"].push_back(figureJson(figure));
  for (const auto& [name, base, current] : comparison.differences)
    json["differences"].push_back({{"name", name}, {"base", base}, {"new", current}});
  return json;
}

}  // namespace limno
