#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

// Every figure that Limno shows comes from here. Intervals are 95% percentile bootstraps with a fixed seed,
// so the same samples always give the same figures. No input may be empty.
namespace limno {

struct Estimate {
  double value;
  double low;
  double high;
};

// The noise floor of a comparison.
constexpr double kLeastClearRatio = 1.05;

// Interpolates between the two nearest of the sorted values.
double quantile(std::span<const double> sorted, double share);
double median(std::vector<double> values);

Estimate estimateMedian(std::vector<double> values);
// The median of `numerators` over that of `denominators`, all above 0.
Estimate estimateRatio(std::vector<double> numerators, std::vector<double> denominators);

// The geometric mean, over the queries, of the ratio of their medians. Both give each query's repetitions, in
// the same order and all above 0. The resamples draw queries, and then repetitions of each.
Estimate estimatePairedRatio(std::vector<std::vector<double>> numerators,
                             std::vector<std::vector<double>> denominators);

// Nothing with fewer than 100 values, of which it would just be the largest.
std::optional<double> percentile99(std::span<const double> sorted);

// Tukey's fences, 1.5 interquartile ranges out, on a log scale because times spread by factors. They stand at
// least a tenth from the quartiles, and there are none for fewer than five values.
struct Fences {
  double low;
  double high;

  bool excludes(double value) const { return value < low || value > high; }
};
Fences outlierFences(std::span<const double> sorted);

// y ≈ factor · x^exponent, by least squares on the logarithms.
struct PowerLaw {
  double factor;
  double exponent;

  double at(double x) const;
};
// Nothing unless at least two different x have a y above 0.
std::optional<PowerLaw> fitPowerLaw(std::span<const double> xs, std::span<const double> ys);

}  // namespace limno
