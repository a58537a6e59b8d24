#include "report/compare/change_views.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/glossary.h"
#include "report/charts/scale_charts.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

using Figures = std::vector<const FigureComparison*>;

bool hasChanged(const FigureComparison* figure) {
  return figure->outcome == Outcome::Better || figure->outcome == Outcome::Worse;
}

double ratioOf(const FigureComparison* figure) {
  return figure->ratio ? figure->ratio->estimate().value
                       : figure->current.value_or(1) / figure->base.value_or(1);
}

double factorOf(const FigureComparison* figure) {
  return std::max(ratioOf(figure), 1 / ratioOf(figure));
}

// SortedFigures parts a comparison's figures by what they mean to a reader.
class SortedFigures {
 public:
  explicit SortedFigures(const Comparison& comparison) {
    const SuiteViews& views = viewsOf({.suite = comparison.suite});
    for (const FigureComparison& figure : comparison.figures) {
      const SummaryKey& key = figure.key;
      setups_.insert(key.setup);
      scales_.insert(key.scale);
      const bool isBuilding = key.step == views.buildingStep;
      const bool isSum = views.ranksQueries && figure.isTimed() && !key.x &&
                         (key.metric != "time" || (views.namesQueries && key.group.empty()));
      if (key.metric == "memory" || (isBuilding && key.group.empty())) {
        prices.push_back(&figure);
      } else if (metricNamed(key.metric).isOverall) {
        overall.push_back(&figure);
      } else if (!isBuilding && !isSum) {
        (figure.isTimed() ? times : others).push_back(&figure);
      }
    }
    for (Figures* figures : {&times, &overall, &prices})
      std::ranges::stable_sort(*figures, std::greater<>(), factorOf);
  }

  std::string titleOf(const FigureComparison& figure) const {
    const std::string step = stepTitle(figure.key);
    return placed(figure.key.metric == "time" || metricNamed(figure.key.metric).isOverall
                      ? step
                      : fmt::format("{} ({})", step, metricTitle(figure.key)),
                  figure);
  }

  std::string placed(std::string text, const FigureComparison& figure) const {
    if (setups_.size() > 1) text = phrase("{} on {}", text, figure.key.setup);
    return scales_.size() > 1 ? phrase("{} at scale {}", text, scaleText(figure.key.scale)) : text;
  }

  // The first three have their largest changes first. Sums and parts of these figures are in none.
  Figures times;
  Figures overall;
  Figures prices;
  Figures others;

 private:
  std::set<std::string> setups_;
  std::set<double> scales_;
};

std::string timeClause(const SortedFigures& sorted, const FigureComparison* figure) {
  const bool isOverall = metricNamed(figure->key.metric).isOverall;
  const std::string title =
      isOverall ? sorted.placed(phrase("the workload"), *figure) : sorted.titleOf(*figure);
  if (figure->outcome == Outcome::Mended)
    return phrase("{} had no result and now has {}", title,
                  formatValue(figure->current.value_or(0), figure->unit));
  return figure->outcome == Outcome::Better ? phrase("{} is {} faster", title, ratioText(factorOf(figure)))
                                            : phrase("{} is {} slower", title, ratioText(factorOf(figure)));
}

std::vector<std::string> timeClauses(const SortedFigures& sorted) {
  constexpr size_t kMostNamed = 2;
  std::vector<std::string> clauses;
  for (const Outcome outcome : {Outcome::Mended, Outcome::Better, Outcome::Worse}) {
    size_t count = 0;
    for (const FigureComparison* figure : sorted.times) {
      if (figure->outcome == outcome && ++count <= kMostNamed) clauses.push_back(timeClause(sorted, figure));
    }
    if (count <= kMostNamed) continue;
    clauses.back() = outcome == Outcome::Worse
                         ? phrase("{} (and {} more got slower)", clauses.back(), count - kMostNamed)
                         : phrase("{} (and {} more improved)", clauses.back(), count - kMostNamed);
  }
  const auto overall = std::ranges::find_if(sorted.overall, hasChanged);
  if (clauses.size() != 1 && overall != sorted.overall.end()) clauses.push_back(timeClause(sorted, *overall));
  return clauses;
}

std::string amountOf(double ratio, const std::string& resource) {
  if (ratio >= 2) return phrase("{} the {}", ratioText(ratio), resource);
  const std::string percent =
      formatNumber(std::max(1.0, std::floor(std::abs(ratio - 1) * 100 + (ratio > 0.01 ? 0.5 : 0))));
  return ratio > 1 ? phrase("{}% more {}", percent, resource) : phrase("{}% less {}", percent, resource);
}

// Each resource is named once for each direction, by its largest change.
std::vector<std::string> priceClauses(const SortedFigures& sorted) {
  std::vector<std::string> clauses;
  for (const auto& [metric, resource] :
       {std::pair{"size", phrase("disk")}, {"time", phrase("time to load")}, {"memory", phrase("memory")}}) {
    for (const Outcome outcome : {Outcome::Worse, Outcome::Better}) {
      const auto figure =
          std::ranges::find_if(sorted.prices, [&, name = metric](const FigureComparison* one) {
            return one->key.metric == name && one->outcome == outcome;
          });
      if (figure != sorted.prices.end())
        clauses.push_back(sorted.placed(amountOf(ratioOf(*figure), resource), **figure));
    }
  }
  return clauses;
}

ChartPoint changePoint(const FigureComparison& figure, const std::string& title, double row) {
  // A higher throughput is a shorter time.
  LogMean ratio = figure.ratio.value_or(LogMean());
  if (metricNamed(figure.key.metric).moreIsBetter) ratio.mean = -ratio.mean;
  const auto [value, low, high] = ratio.estimate();
  std::string tip = fmt::format("{}\n{} → {}", title, formatValue(figure.base.value_or(0), figure.unit),
                                formatValue(figure.current.value_or(0), figure.unit));
  if (low != high) tip += "\n" + phrase("95% interval: {}", ratioText(low) + " – " + ratioText(high));
  ChartPoint point{value, row, low, high, tip};
  if (hasChanged(&figure))
    point.label =
        value < 1 ? phrase("{} faster", ratioText(1 / value)) : phrase("{} slower", ratioText(value));
  return point;
}

}  // namespace

std::string changeSentence(const Comparison& comparison) {
  const SortedFigures sorted(comparison);
  const std::vector<std::string> times = timeClauses(sorted);
  const std::vector<std::string> prices = priceClauses(sorted);
  const auto others = std::ranges::count_if(sorted.others, hasChanged) +
                      std::ranges::count_if(sorted.prices, hasChanged) - std::ssize(prices);
  if (times.empty() && prices.empty() && others == 0) {
    const size_t unclear = comparison.count(Outcome::NoClearDifference);
    // A part of a load, or a sum, may have changed by itself.
    if (const size_t parts = comparison.count(Outcome::Better) + comparison.count(Outcome::Worse); parts > 0)
      return phrase("No query or total changed clearly, but {} of the other figures did.", parts);
    return unclear == 0 ? "" : phrase("No clear difference. Figures compared: {}.", unclear);
  }
  std::string sentence = listText(times, times.size());
  if (!prices.empty())
    sentence = times.empty() ? phrase("It takes {}", listText(prices))
                             : phrase("{}, for {}", sentence, listText(prices));
  if (others > 0)
    return (sentence.empty() ? "" : sentence + ". ") +
           phrase("Other figures that changed clearly: {}.", others);
  const auto isOpen = [](const FigureComparison& figure) {
    return figure.outcome >= Outcome::TooFewRepetitions && figure.outcome != Outcome::Mended &&
           figure.outcome != Outcome::StillBroken;
  };
  if (std::ranges::any_of(comparison.figures, isOpen)) return sentence + ".";
  if (times.empty() && !sorted.times.empty() && viewsOf({.suite = comparison.suite}).namesQueries)
    return phrase("No query is clearly faster or slower. {}.", sentence);
  return phrase("{}; nothing else changed clearly.", sentence);
}

std::vector<std::string> gainSentences(const Analysis& run) {
  constexpr size_t kMostTold = 3;
  std::map<std::string, std::string> engines;
  for (const SummaryRow& row : run.summary) engines.emplace(row.key.setup, row.key.engine);
  std::vector<std::string> sentences;
  for (const auto& [setup, engine] : viewsOf(run.record).ranksQueries ? engines : decltype(engines)()) {
    // The names are sorted, so the last that fits is the nearest.
    std::string base = engines.contains(engine) && engines.at(engine) == engine ? engine : setup;
    for (const auto& [other, itsEngine] : engines) {
      if (itsEngine == engine && setup.starts_with(other + "-")) base = other;
    }
    if (base == setup || sentences.size() == kMostTold) continue;
    const Comparison comparison = compareSetups(run, base, setup);
    const bool isSound = comparison.count(Outcome::NewlyBroken) + comparison.count(Outcome::AnswerChanged) +
                             comparison.count(Outcome::Missing) +
                             comparison.count(Outcome::TooFewRepetitions) ==
                         0;
    const std::string change = changeSentence(comparison);
    if (!isSound || change.empty()) continue;
    sentences.push_back(phrase("{} against {}: {}", setup, base, change));
    if (const auto noisy = std::ranges::count_if(comparison.figures, &FigureComparison::isTooNoisy);
        noisy > 0)
      sentences.back() += " " + phrase("Figures too noisy to rule out a loss: {}.", noisy);
  }
  return sentences;
}

Chart changeChart(const Comparison& comparison) {
  constexpr size_t kMostRows = 20;
  const SortedFigures sorted(comparison);
  Figures figures = sorted.times;
  std::erase_if(figures, [](const FigureComparison* figure) {
    return !figure->ratio || figure->outcome == Outcome::OtherQuery;
  });
  Chart chart{"compare-changes",
              comparison.baseSetup.empty()
                  ? phrase("Run {} against run {}", comparison.currentRun, comparison.baseRun)
                  : phrase("{} against {}", comparison.currentSetup, comparison.baseSetup),
              {phrase("New time over base time, with its 95% interval"), "×", true}};
  if (figures.empty()) return chart;
  if (figures.size() > kMostRows) {
    chart.x.title =
        phrase("New time over base time for {} of {}: the clearly slower first, and then the largest changes",
               kMostRows, formatCount(figures.size()));
    std::ranges::stable_partition(figures, hasChanged);
    // Many losses must leave room for the gains, too.
    size_t losses = 0;
    std::ranges::stable_partition(figures, [&](const FigureComparison* figure) {
      return figure->outcome == Outcome::Worse && ++losses <= kMostRows / 2;
    });
    figures.resize(kMostRows);
  }
  // The chart counts its rows from the bottom.
  std::ranges::stable_sort(figures, std::greater<>(),
                           [](const FigureComparison* figure) { return changePoint(*figure, "", 0).x; });
  chart.series = {{phrase("faster"), Series::Style::Marks, 2},
                  {phrase("slower"), Series::Style::Marks, 1},
                  {phrase("no clear difference"), Series::Style::Marks, -1}};
  for (const FigureComparison* figure : figures) {
    const std::string title = sorted.titleOf(*figure);
    const size_t series = !hasChanged(figure) ? 2 : figure->outcome == Outcome::Better ? 0 : 1;
    chart.series[series].points.push_back(
        changePoint(*figure, title, static_cast<double>(chart.y.categories.size())));
    chart.y.categories.push_back(title);
  }
  std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
  chart.series.push_back(
      {"", Series::Style::Guide, -1, {{1, -0.6}, {1, static_cast<double>(figures.size()) - 0.4}}});
  return chart;
}

std::vector<Chart> comparisonCharts(const Comparison& comparison, const Analysis& base,
                                    const Analysis& current) {
  std::vector<Chart> charts{changeChart(comparison)};
  if (scalesOf(base).size() > 1 && scalesOf(current).size() > 1)
    std::ranges::move(overlaidCharts(base, current), std::back_inserter(charts));
  return charts;
}

}  // namespace limno
