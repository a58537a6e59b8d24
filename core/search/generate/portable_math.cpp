#include "search/generate/portable_math.h"

#include <cmath>
#include <numbers>

namespace limno {

// exp(x) = 2^n · exp(rest) with |rest| < ln 2, where Taylor's series is short.
double portableExp(double x) {
  const int doublings = static_cast<int>(x / std::numbers::ln2);
  const double rest = x - doublings * std::numbers::ln2;
  double sum = 1;
  for (int term = 15; term > 0; --term) sum = 1 + sum * (rest / term);
  return std::ldexp(sum, doublings);
}

// log(m) = 2 (z + z³/3 + z⁵/5 + …) with z = (m − 1) / (m + 1), which is small for a mantissa near 1.
double portableLog(double x) {
  int doublings = 0;
  double mantissa = std::frexp(x, &doublings);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --doublings;
  }
  const double z = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int power = 19; power > 0; power -= 2) sum = 1.0 / power + sum * (z * z);
  return 2 * z * sum + doublings * std::numbers::ln2;
}

double portablePow(double base, double exponent) {
  return portableExp(exponent * portableLog(base));
}

size_t shareRoundedUp(size_t count, double share) {
  return static_cast<size_t>(std::ceil(share * static_cast<double>(count) * (1 - 1e-12)));
}

}  // namespace limno
