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

// A comparison treats a smaller ratio than this as noise.
constexpr double kLeastClearRatio = 1.05;

// Interpolates between the two nearest of the sorted values.
double quantile(std::span<const double> sorted, double share);
double median(std::vector<double> values);

Estimate estimateMedian(std::vector<double> values);
// Returns the median of `numerators` divided by that of `denominators`. All values must be above 0.
Estimate estimateRatio(std::vector<double> numerators, std::vector<double> denominators);

// Returns the geometric mean of each query's ratio of medians. Both arguments list each query's repetitions,
// all above 0, with the queries in the same order. A resample draws queries, and then repetitions of each.
Estimate estimatePairedRatio(std::vector<std::vector<double>> numerators,
                             std::vector<std::vector<double>> denominators);

// Returns nothing for fewer than 100 values, where the percentile would just be the largest.
std::optional<double> percentile99(std::span<const double> sorted);

// These are Tukey's fences, 1.5 interquartile ranges out, on a log scale because times spread by factors.
// They stand at least a factor of 1.1 from the quartiles, and there are none for fewer than five values.
struct Fences {
  double low;
  double high;

  bool excludes(double value) const { return value < low || value > high; }
};
Fences outlierFences(std::span<const double> sorted);

// A power law is y ≈ factor · x^exponent, fitted by least squares on the logarithms.
struct PowerLaw {
  double factor;
  double exponent;

  double at(double x) const;
};
// Returns nothing unless at least two different x have a y above 0.
std::optional<PowerLaw> fitPowerLaw(std::span<const double> xs, std::span<const double> ys);

}  // namespace limno
