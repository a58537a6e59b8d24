#include "report/compare/comparison_tables.h"

#include <algorithm>
#include <cmath>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "report/compare/change_views.h"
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
      return figure.isTooNoisy ? phrase("too noisy to tell") : phrase("no clear difference");
    case Outcome::Better:
      return isTime ? phrase("faster") : phrase("smaller");
    case Outcome::Worse:
      return isTime ? phrase("slower") : phrase("larger");
    case Outcome::TooFewRepetitions:
      return phrase("too few trials");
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
    case Outcome::AnswerChanged:
      return phrase("answer changed");
    case Outcome::OtherQuery:
      return phrase("other queries");
  }
  return {};
}

std::string plainRatio(double ratio) {
  return ratio < 0.1 ? formatNumber(ratio) : formatFixed(ratio, 2);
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
    const bool hasRatio = figure.ratio && figure.outcome != Outcome::OtherQuery;
    const auto [ratio, low, high] = figure.ratio.value_or(LogMean()).estimate();
    const bool hasInterval = hasRatio && high > low * (1 + 1e-9);
    table.rows.push_back(
        {scaleText(figure.key.scale), figure.key.setup, stepTitle(figure.key),
         figure.key.metric == "time" && !figure.key.group.empty() && stepNamed(figure.key.step).isRanked
             ? phrase("geometric mean time")
             : metricTitle(figure.key),
         value(figure.base), value(figure.current), hasRatio ? plainRatio(ratio) : "",
         hasInterval ? plainRatio(low) + " – " + plainRatio(high) : "",
         figure.regression && comparison.thresholdPercent > 0
             ? phrase("{} (regression)", outcomeTitle(figure))
             : outcomeTitle(figure)});
    if (figure.planChanged) table.rows.back().back() = phrase("{}; other plan", table.rows.back().back());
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
  const size_t lost = comparison.count(Outcome::NewlyBroken) + comparison.count(Outcome::Missing);
  std::vector<std::string> sentences;
  if (const std::string change = changeSentence(comparison); !change.empty())
    sentences.push_back(comparison.baseSetup.empty() ? change
                                                     : phrase("{} against {}: {}", comparison.currentSetup,
                                                              comparison.baseSetup, change));
  if (lost > 0)
    sentences.push_back(phrase("Figures that are newly wrong, failed, timed out or missing: {}.", lost));
  if (const size_t unjudged = comparison.count(Outcome::TooFewRepetitions); unjudged > 0) {
    sentences.push_back(phrase("Times not judged, as that takes three trials in the new run: {}.", unjudged));
  }
  if (const size_t changed = comparison.count(Outcome::AnswerChanged); changed > 0)
    sentences.push_back(phrase("Answers that have changed on the same data: {}.", changed));
  if (const size_t other = comparison.count(Outcome::OtherQuery); other > 0)
    sentences.push_back(phrase("Figures not compared, as their queries have changed: {}.", other));
  if (const auto noisy = std::ranges::count_if(comparison.figures, &FigureComparison::isTooNoisy); noisy > 0)
    sentences.push_back(
        phrase("Figures too noisy to rule out a regression: {}. More repetitions would narrow them.", noisy));
  if (const auto replanned = std::ranges::count_if(comparison.figures, &FigureComparison::planChanged);
      replanned > 0)
    sentences.push_back(phrase("Queries that the engine now runs by another plan: {}.", replanned));
  if (comparison.machineRatio > 1) {
    sentences.push_back(
        phrase("A fixed control workload took up to {}% longer in the new run, so that much is put down to "
               "the machine.",
               formatNumber(std::round((comparison.machineRatio - 1) * 100))));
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
