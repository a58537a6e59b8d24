#include "harness/samples/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/random.h"

namespace limno {
namespace {

constexpr size_t kResamples = 1000;

// Returns the sum of `count` exponential draws. Above 32, it uses the Wilson-Hilferty approximation, with the
// sum of twelve uniform draws standing in for a normal one.
double gammaDraw(size_t count, Random& random) {
  double sum = 0;
  if (count <= 32) {
    double product = 1;
    for (size_t i = 0; i < count; ++i) product *= 1 - random.unit();
    return -std::log(product);
  }
  for (int i = 0; i < 12; ++i) sum += random.unit();
  const auto shape = static_cast<double>(count);
  return shape * std::pow(1 - 1 / (9 * shape) + (sum - 6) / std::sqrt(9 * shape), 3);
}

// Returns the median of a resample without making the resample. A resample picks values by n uniform draws,
// and the middle draws are ratios of gamma draws. This makes a million samples as quick as ten.
double resampledMedian(std::span<const double> sorted, Random& random) {
  const size_t n = sorted.size();
  const size_t lowerRank = (n + 1) / 2;
  const double below = gammaDraw(lowerRank, random);
  const double gap = gammaDraw(1, random);
  const double whole = below + gap + gammaDraw(n - lowerRank, random);
  const auto pick = [&](double share) {
    return sorted[std::min(n - 1, static_cast<size_t>(share * static_cast<double>(n)))];
  };
  return n % 2 == 1 ? pick(below / whole) : (pick(below / whole) + pick((below + gap) / whole)) / 2;
}

template <class Resample>
Estimate bootstrap(double value, const Resample& resample) {
  Random random(1, "bootstrap");
  std::vector<double> draws(kResamples);
  for (double& draw : draws) draw = resample(random);
  std::ranges::sort(draws);
  return {value, quantile(draws, 0.025), quantile(draws, 0.975)};
}

}  // namespace

double quantile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto lower = static_cast<size_t>(place);
  return std::lerp(sorted[lower], sorted[std::min(lower + 1, sorted.size() - 1)],
                   place - static_cast<double>(lower));
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return quantile(values, 0.5);
}

Estimate estimateMedian(std::vector<double> values) {
  std::ranges::sort(values);
  return bootstrap(quantile(values, 0.5), [&](Random& random) { return resampledMedian(values, random); });
}

Estimate estimateRatio(std::vector<double> numerators, std::vector<double> denominators) {
  std::ranges::sort(numerators);
  std::ranges::sort(denominators);
  return bootstrap(quantile(numerators, 0.5) / quantile(denominators, 0.5), [&](Random& random) {
    const double numerator = resampledMedian(numerators, random);
    return numerator / resampledMedian(denominators, random);
  });
}

Estimate estimatePairedRatio(std::vector<std::vector<double>> numerators,
                             std::vector<std::vector<double>> denominators) {
  const size_t queries = numerators.size();
  double sum = 0;
  for (size_t i = 0; i < queries; ++i) {
    std::ranges::sort(numerators[i]);
    std::ranges::sort(denominators[i]);
    sum += std::log(quantile(numerators[i], 0.5) / quantile(denominators[i], 0.5));
  }
  const double mean = sum / static_cast<double>(queries);
  // A resample draws at most 200 queries, and its spread is then narrowed to what all queries would give.
  const size_t drawn = std::min<size_t>(queries, 200);
  const double narrowing = std::sqrt(static_cast<double>(drawn) / static_cast<double>(queries));
  return bootstrap(std::exp(mean), [&](Random& random) {
    double logs = 0;
    for (size_t i = 0; i < drawn; ++i) {
      const size_t query = random.below(queries);
      const double numerator = resampledMedian(numerators[query], random);
      logs += std::log(numerator / resampledMedian(denominators[query], random));
    }
    return std::exp(mean + narrowing * (logs / static_cast<double>(drawn) - mean));
  });
}

std::optional<double> percentile99(std::span<const double> sorted) {
  if (sorted.size() < 100) return std::nullopt;
  return quantile(sorted, 0.99);
}

Fences outlierFences(std::span<const double> sorted) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (sorted.size() < 5 || sorted.front() <= 0) return {-kInfinity, kInfinity};
  const double lower = quantile(sorted, 0.25);
  const double upper = quantile(sorted, 0.75);
  const double reach = std::max(1.1, std::pow(upper / lower, 1.5));
  return {lower / reach, upper * reach};
}

double PowerLaw::at(double x) const {
  return factor * std::pow(x, exponent);
}

std::optional<PowerLaw> fitPowerLaw(std::span<const double> xs, std::span<const double> ys) {
  std::vector<std::pair<double, double>> logs;
  double meanX = 0;
  double meanY = 0;
  for (size_t i = 0; i < xs.size(); ++i) {
    if (xs[i] <= 0 || ys[i] <= 0) continue;
    const auto& [x, y] = logs.emplace_back(std::log(xs[i]), std::log(ys[i]));
    meanX += (x - meanX) / static_cast<double>(logs.size());
    meanY += (y - meanY) / static_cast<double>(logs.size());
  }
  double spread = 0;
  double together = 0;
  for (const auto& [x, y] : logs) {
    spread += (x - meanX) * (x - meanX);
    together += (x - meanX) * (y - meanY);
  }
  if (spread == 0) return std::nullopt;
  const double exponent = together / spread;
  return PowerLaw{std::exp(meanY - exponent * meanX), exponent};
}

}  // namespace limno
