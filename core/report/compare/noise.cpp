#include "report/compare/noise.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "harness/samples/glossary.h"

namespace limno {
namespace {

auto stepOf(const FigureComparison& figure) {
  return std::tie(figure.key.setup, figure.key.step, figure.key.group, figure.key.x, figure.key.metric);
}

}  // namespace

double estimateDrift(const std::vector<FigureComparison>& figures) {
  std::map<decltype(stepOf(figures.front())), std::vector<double>> logRatios;
  for (const FigureComparison& figure : figures) {
    if (figure.ratio && figure.unit == "s")
      logRatios[stepOf(figure)].push_back(std::log(figure.ratio->value));
  }
  // A regression must not pass for drift, so the kinks ignore a trend and the gains ignore slowdowns.
  std::vector<double> kinks;
  std::vector<double> gains{0, 0};
  for (const auto& [step, values] : logRatios) {
    for (size_t i = 1; i + 1 < values.size(); ++i)
      kinks.push_back(std::abs(values[i] - (values[i - 1] + values[i + 1]) / 2));
    const double usualGain = std::min(median(values), 0.0);
    for (const double value : values) gains.push_back(usualGain - value);
  }
  std::ranges::sort(gains, std::greater<>());
  // A single kink or gain may be a real difference, so neither sets the drift alone.
  constexpr double kMostDrift = 0.7;
  return std::min(kMostDrift, std::expm1(std::max(kinks.size() < 3 ? 0 : 5 * median(kinks), 4 * gains[1])));
}

double noiseFloorOf(const FigureComparison& figure) {
  const double base = figure.base.value_or(1);
  if (figure.unit == "s") return std::max(0.05, 2e-6 / base);
  const Metric& metric = metricNamed(figure.key.metric);
  return metric.noiseAmount > 0 ? std::max(metric.noiseShare, metric.noiseAmount / base) : metric.noiseShare;
}

bool holdsAtLargestScales(const FigureComparison& figure, const std::vector<FigureComparison>& figures,
                          double share) {
  const auto agrees = [&](const FigureComparison& other) {
    return figure.ratio->value > 1 ? other.ratio->low > 1 + share : other.ratio->high < 1 / (1 + share);
  };
  size_t inARow = 0;
  for (const FigureComparison& other : figures) {
    if (other.ratio && stepOf(other) == stepOf(figure)) inARow = agrees(other) ? inARow + 1 : 0;
  }
  return inARow >= 3 && agrees(figure);
}

}  // namespace limno
