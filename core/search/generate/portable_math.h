#pragma once

#include <cstddef>

// libm's exp, log and pow differ in the last bit between platforms, which is enough to change a draw. These
// use only operations that IEEE 754 rounds exactly, and need -ffp-contract=off. Good to about 13 digits.
namespace limno {

// For |x| < 700.
double portableExp(double x);

// For x > 0.
double portableLog(double x);

// For base > 0.
double portablePow(double base, double exponent);

// That share of a count, rounded up. 5% of 60 is 3, though it comes to a hair more in binary.
size_t shareRoundedUp(size_t count, double share);

}  // namespace limno
