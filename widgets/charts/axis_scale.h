#pragma once

#include <QString>

#include <vector>

#include "report/charts/chart.h"

namespace limno {

// Lays out one axis: its range, and ticks with readable units. Qt Charts sees only linear positions, so a
// zero can't blank a series on a log axis; such a value simply has no position.
class AxisScale {
 public:
  struct Tick {
    double position;
    QString label;
  };

  AxisScale() = default;
  // With `tickAtValues`, a few distinct values, such as a sweep's scales, are ticks themselves.
  AxisScale(const Axis& axis, std::vector<double> values, int mostTicks, bool tickAtValues);

  bool shows(double value) const;
  double position(double value) const;

  double least() const { return least_; }
  double most() const { return most_; }
  const std::vector<Tick>& ticks() const { return ticks_; }

 private:
  void layOutCategories(const Axis& axis, int mostTicks);
  std::vector<double> layOutLog(double lowest, double highest, int mostTicks);
  std::vector<double> layOutLinear(const Axis& axis, double lowest, double highest, int mostTicks);

  bool log_ = false;
  double least_ = 0;
  double most_ = 1;
  std::vector<Tick> ticks_;
};

}  // namespace limno
