#include "search/generate/distributions.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "search/generate/portable_math.h"

namespace limno {
namespace {

std::vector<double> zipfWeights(const std::vector<Zipf::Stretch>& stretches, double tailExponent) {
  std::vector<double> weights{1};
  for (const auto& [end, exponent] : stretches) {
    while (weights.size() < end) {
      const auto rank = static_cast<double>(weights.size());
      weights.push_back(weights.back() * portablePow(rank / (rank + 1), exponent));
    }
  }
  const double tailIntegral = weights.back() * static_cast<double>(weights.size()) / (tailExponent - 1);
  weights.push_back(tailIntegral);
  return weights;
}

}  // namespace

Random streamFor(uint64_t seed, std::string_view purpose, uint64_t number) {
  return Random(Random(seed, purpose).next() ^ Random(number).next());
}

size_t drawEarly(Random& random, size_t bound) {
  const double unit = random.unit();
  return static_cast<size_t>(unit * unit * static_cast<double>(bound));
}

uint64_t drawGeometric(Random& random, double mean) {
  uint64_t failures = 0;
  while (drawChance(random, mean / (mean + 1))) ++failures;
  return failures;
}

Weighted::Weighted(std::vector<double> weights) : sums_(std::move(weights)) {
  std::partial_sum(sums_.begin(), sums_.end(), sums_.begin());
}

Weighted Weighted::oneTo(size_t most, const std::function<double(double)>& weightOf) {
  std::vector<double> weights(most + 1);
  for (size_t number = 1; number <= most; ++number) weights[number] = weightOf(static_cast<double>(number));
  return Weighted(std::move(weights));
}

size_t Weighted::drawBelow(Random& random, size_t bound) const {
  const double* first = sums_.data();
  const double* last = first + bound - 1;
  return static_cast<size_t>(std::upper_bound(first, last, random.unit() * *last) - first);
}

Zipf::Zipf(const std::vector<Stretch>& stretches, double tailExponent)
    : ranks_(zipfWeights(stretches, tailExponent)), tailExponent_(tailExponent) {}

uint64_t Zipf::draw(Random& random) const {
  constexpr double kLargestRank = 1e12;
  const size_t rank = ranks_.draw(random);
  if (rank + 1 < ranks_.size()) return rank;
  const double pareto = portablePow(1 - random.unit(), 1 / (1 - tailExponent_));
  return static_cast<uint64_t>(std::min(static_cast<double>(rank) * pareto, kLargestRank));
}

}  // namespace limno
