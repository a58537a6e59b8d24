#include "harness/plan/budget.h"

#include <cmath>

#include "base/affinity.h"
#include "base/error.h"
#include "base/machine.h"
#include "base/parallel.h"
#include "harness/plan/setup_options.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

int coresOf(const Setup& setup) {
  return setup.threads.value_or(0) > 0 ? *setup.threads : hardwareThreads();
}

}  // namespace

// The single letters are those of Java and Docker.
std::optional<double> bytesIn(const std::string& text) {
  const size_t end = std::min(text.find_first_not_of("0123456789. "), text.size());
  const std::optional<double> number = parseReal(trimmed(std::string_view(text).substr(0, end)));
  const std::string unit = asciiLowered(trimmed(std::string_view(text).substr(end)));
  if (!number || unit.empty()) return {};
  if (unit == "b") return number;
  const size_t power = std::string_view("kmgt").find(unit.front());
  const std::string rest = unit.substr(1);
  if (power == std::string_view::npos || (rest != "b" && rest != "ib" && !rest.empty())) return {};
  return *number * std::pow(rest == "b" ? 1000 : 1024, power + 1);
}

void checkMemory(const std::string& text) {
  const std::optional<double> bytes = bytesIn(text);
  if (!bytes)
    throw InputError(
        phrase("'memory' takes a number with a point and a unit, as in \"8 GB\" or \"1.5 GiB\""));
  if (*bytes < 64e6 || *bytes > 1e15)
    throw InputError(phrase("'memory' must lie between 64 MB and 1,000 TB"));
}

uint64_t memoryBudgetOf(const Setup& setup) {
  const std::optional<double> bytes = bytesIn(setup.memory);
  return bytes ? static_cast<uint64_t>(*bytes) : usableMemoryBytes() / 2;
}

// Holding only the clients of a server elsewhere would limit Limno, and not the system under test.
int pinnedCoresOf(const Setup& setup) {
  return kCanPinCores && !usesOtherServer(setup) ? std::min(coresOf(setup), hardwareThreads()) : 0;
}

std::string budgetText(const Setup& setup) {
  const int pinned = pinnedCoresOf(setup);
  const int count = pinned > 0 ? pinned : coresOf(setup);
  return fmt::format("{} {}{} and {:.3g} GB{}", count, pinned > 0 ? "core" : "thread", count == 1 ? "" : "s",
                     static_cast<double>(memoryBudgetOf(setup)) / 1e9,
                     usesOtherServer(setup) ? ", which don't bind its server" : "");
}

}  // namespace limno
