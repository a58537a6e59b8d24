#include "charts/axis_scale.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

#include "base/units.h"
#include "support/text.h"

namespace limno {
namespace {

// Returns "2.5 ms" rather than "2.50 ms".
QString tickLabel(double value, const std::string& unit) {
  const QRegularExpression idleZeros(
      u"(%1\\d*[1-9])0+\\b"_s.arg(QRegularExpression::escape(QLocale().decimalPoint())));
  return toQt(formatValue(value, unit)).replace(idleZeros, u"\\1"_s);
}

std::vector<double> roundStepsBetween(double least, double most, int mostTicks, double smallestStep) {
  const double rough = std::max((most - least) / std::max(1, mostTicks - 1), smallestStep);
  double step = std::pow(10, std::floor(std::log10(rough)));
  for (const double factor : {2.0, 2.5, 2.0}) step *= step < rough * 0.999 ? factor : 1;
  std::vector<double> values;
  for (double count = std::ceil(least / step - 1e-9); count * step <= most + step * 1e-9; ++count)
    values.push_back(count * step);
  return values;
}

}  // namespace

AxisScale::AxisScale(const Axis& axis, std::vector<double> values, int mostTicks, bool tickAtValues)
    : log_(axis.log && axis.categories.empty()) {
  if (!axis.categories.empty()) {
    layOutCategories(axis, mostTicks);
    return;
  }
  std::erase_if(values, [&](double value) { return !shows(value); });
  if (values.empty()) return;
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  std::vector<double> ticks = log_ ? layOutLog(values.front(), values.back(), mostTicks)
                                   : layOutLinear(axis, values.front(), values.back(), mostTicks);

  const auto tooClose = [&](double left, double right) {
    return position(right) - position(left) < (most_ - least_) / mostTicks * 0.8;
  };
  if (tickAtValues && std::ranges::adjacent_find(values, tooClose) == values.end()) ticks = values;
  for (const double tick : ticks) {
    const QString label = tickLabel(tick, axis.unit);
    // Ticks that lie close may round to the same label.
    const bool isNew = ticks_.empty() || ticks_.back().label != label;
    if (isNew && (!axis.wholeNumbers || std::abs(tick - std::round(tick)) < 1e-6))
      ticks_.push_back({position(tick), label});
  }
}

bool AxisScale::shows(double value) const {
  return std::isfinite(value) && (!log_ || value > 0);
}

double AxisScale::position(double value) const {
  return log_ ? std::log10(value) : value;
}

void AxisScale::layOutCategories(const Axis& axis, int mostTicks) {
  least_ = -0.6;
  most_ = static_cast<double>(axis.categories.size()) - 0.4;
  const size_t named = axis.categories.size() - static_cast<size_t>(std::ranges::count(axis.categories, ""));
  const size_t every = (std::max<size_t>(named, 1) - 1) / static_cast<size_t>(mostTicks) + 1;
  for (size_t i = 0, seen = 0; i < axis.categories.size(); ++i) {
    if (!axis.categories[i].empty() && seen++ % every == 0)
      ticks_.push_back({static_cast<double>(i), toQt(axis.categories[i])});
  }
}

std::vector<double> AxisScale::layOutLog(double lowest, double highest, int mostTicks) {
  const double margin = std::max(0.06, 0.06 * (position(highest) - position(lowest)));
  least_ = position(lowest) - margin;
  most_ = position(highest) + margin;
  const auto multiples = [&](std::initializer_list<double> factors, int decadeStep) {
    std::vector<double> values;
    for (auto decade = static_cast<int>(std::floor(least_)); decade <= most_; ++decade) {
      for (const double factor : factors) {
        const double value = factor * std::pow(10, decade);
        if (decade % decadeStep == 0 && position(value) >= least_ && position(value) <= most_)
          values.push_back(value);
      }
    }
    return values;
  };
  std::vector<double> ticks = multiples({1, 2, 5}, 1);
  if (ticks.size() < 2)
    return roundStepsBetween(std::pow(10, least_), std::pow(10, most_), std::min(mostTicks, 5), 0);
  if (std::ssize(ticks) > mostTicks) ticks = multiples({1, 3}, 1);
  for (int decadeStep = 1; std::ssize(ticks) > mostTicks; ++decadeStep) ticks = multiples({1}, decadeStep);
  return ticks;
}

std::vector<double> AxisScale::layOutLinear(const Axis& axis, double lowest, double highest, int mostTicks) {
  least_ = std::min(0.0, lowest);
  most_ = highest > 0 ? highest * 1.05 : 1;
  return roundStepsBetween(least_, most_, mostTicks + 1, axis.wholeNumbers ? 1 : 0);
}

}  // namespace limno
