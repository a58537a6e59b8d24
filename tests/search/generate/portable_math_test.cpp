#include "search/generate/portable_math.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"

namespace limno {
namespace {

TEST(PortableMath, AgreesWithTheStandardLibrary) {
  Random random(1);
  for (int i = 0; i < 10'000; ++i) {
    const double x = 100 * random.unit() - 50;
    const double power = std::exp(x);
    ASSERT_NEAR(portableExp(x) / power, 1, 1e-13) << x;
    ASSERT_NEAR(portableLog(power), x, 1e-13) << x;
    ASSERT_NEAR(portablePow(power, -1.7) / std::pow(power, -1.7), 1, 1e-13) << x;
  }
}

}  // namespace
}  // namespace limno
