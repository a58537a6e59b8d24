#pragma once

#include <cstddef>

// libm's exp, log and pow differ in the last bit between platforms, which is enough to change a draw. These
// use only operations that IEEE 754 rounds exactly, and need -ffp-contract=off. About 13 digits are right.
namespace limno {

// |x| must be below 700.
double portableExp(double x);

// `x` must be positive.
double portableLog(double x);

// `base` must be positive.
double portablePow(double base, double exponent);

// Returns that share of the count, rounded up. 5% of 60 gives 3, even if the binary product is slightly more.
size_t shareRoundedUp(size_t count, double share);

}  // namespace limno
