#include "base/clock.h"

#include <fmt/chrono.h>

#include <chrono>
#include <ctime>
#include <thread>

namespace limno {

double steadySeconds() {
  // Counting from the first call keeps nanoseconds within a double's precision.
  static const auto origin = std::chrono::steady_clock::now();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - origin).count();
}

void sleepSeconds(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::string utcTimestamp() {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

}  // namespace limno
