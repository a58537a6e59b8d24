#include "report/compare/comparison_tables.h"

#include <cmath>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "report/wording.h"

namespace limno {
namespace {

std::string outcomeTitle(const FigureComparison& figure) {
  const bool isTime = figure.isTimed();
  const Metric& metric = metricNamed(figure.key.metric);
  if (figure.outcome == Outcome::Worse && metric.worse != nullptr) return metric.worse();
  if (figure.outcome == Outcome::Better && metric.better != nullptr) return metric.better();
  switch (figure.outcome) {
    case Outcome::NoClearDifference:
      return phrase("no clear difference");
    case Outcome::Better:
      return isTime ? phrase("faster") : phrase("smaller");
    case Outcome::Worse:
      return isTime ? phrase("slower") : phrase("larger");
    case Outcome::TooFewRepetitions:
      return phrase("too few repetitions");
    case Outcome::NewlyBroken:
      return phrase("now: {}", statusTitle(figure.status));
    case Outcome::Missing:
      return phrase("missing");
    case Outcome::Mended:
      return phrase("mended");
    case Outcome::StillBroken:
      return phrase("no result in either");
    case Outcome::Added:
      return phrase("added");
  }
  return {};
}

}  // namespace

Table comparisonTable(const Comparison& comparison) {
  Table table{{{phrase("Scale"), true},
               {phrase("Set-up")},
               {phrase("Step")},
               {phrase("Figure")},
               {phrase("Base"), true},
               {phrase("New"), true},
               {phrase("Ratio"), true},
               {phrase("95% interval"), true},
               {phrase("Verdict")}}};
  for (const FigureComparison& figure : comparison.figures) {
    const auto value = [&](std::optional<double> number) {
      return number ? formatValue(*number, figure.unit) : "";
    };
    const std::optional<Estimate> ratio = figure.ratio;
    const bool hasInterval =
        ratio && ratio->low < ratio->high && figure.outcome != Outcome::TooFewRepetitions;
    table.rows.push_back(
        {scaleText(figure.key.scale), figure.key.setup, stepTitle(figure.key),
         figure.key.metric == "time" && !figure.key.group.empty() && stepNamed(figure.key.step).isRanked
             ? phrase("geometric mean time")
             : metricTitle(figure.key),
         value(figure.base), value(figure.current), ratio ? formatFixed(ratio->value, 2) : "",
         hasInterval ? formatFixed(ratio->low, 2) + " – " + formatFixed(ratio->high, 2) : "",
         figure.regression && comparison.thresholdPercent > 0
             ? phrase("{} (regression)", outcomeTitle(figure))
             : outcomeTitle(figure)});
    if (figure.regression) table.raiseAlarm(table.columns.size() - 1);
  }
  return table;
}

Table differencesTable(const Comparison& comparison) {
  Table table{{{phrase("What differed")}, {phrase("Base")}, {phrase("New")}}};
  for (const auto& [name, base, current] : comparison.differences)
    table.rows.push_back({name, base, current});
  return table;
}

std::vector<std::string> verdictOf(const Comparison& comparison) {
  const size_t worse = comparison.count(Outcome::Worse);
  const size_t better = comparison.count(Outcome::Better);
  const size_t unclear = comparison.count(Outcome::NoClearDifference);
  const size_t lost = comparison.count(Outcome::NewlyBroken) + comparison.count(Outcome::Missing);
  std::vector<std::string> sentences;
  if (worse + better > 0) {
    sentences.push_back(
        phrase("Figures clearly worse in the new run: {}. Clearly better: {}. No clear difference: {}.",
               worse, better, unclear));
  } else if (unclear > 0) {
    sentences.push_back(phrase("No clear difference in any figure that could be judged ({}).", unclear));
  }
  if (lost > 0)
    sentences.push_back(phrase("Figures that are newly wrong, failed, timed out or missing: {}.", lost));
  if (const size_t unjudged = comparison.count(Outcome::TooFewRepetitions); unjudged > 0) {
    sentences.push_back(
        phrase("Times not judged, as that takes three repetitions in each run: {}.", unjudged));
  }
  if (comparison.drift > 0.1) {
    sentences.push_back(
        phrase("The machine was noisy, so a time counts as changed only by more than {}%, or at the three "
               "largest scales alike.",
               formatNumber(std::round(comparison.drift * 100))));
  }
  if (comparison.thresholdPercent > 0) {
    sentences.push_back(phrase("Regressions at a threshold of {}%: {}.",
                               formatNumber(comparison.thresholdPercent), comparison.regressions()));
  }
  if (sentences.empty()) sentences.push_back(phrase("The runs have no figure in common."));
  if (!comparison.notice.empty()) sentences.push_back(comparison.notice);
  return sentences;
}

}  // namespace limno
