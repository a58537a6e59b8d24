#pragma once

// libm's exp, log and pow differ in the last bit between platforms, which is enough to change a draw. These
// use only operations that IEEE 754 rounds exactly, and need -ffp-contract=off. Good to about 13 digits.
namespace limno {

// For |x| < 700.
double portableExp(double x);

// For x > 0.
double portableLog(double x);

// For base > 0.
double portablePow(double base, double exponent);

}  // namespace limno
