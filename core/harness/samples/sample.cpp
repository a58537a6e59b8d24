#include "harness/samples/sample.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr auto kStatusNames = std::to_array<std::string_view>(
    {"ok", "unsupported", "canceled", "timeout", "disputed", "failed", "wrong"});

}  // namespace

std::string statusName(Status status) {
  return std::string(kStatusNames.at(static_cast<size_t>(status)));
}

Status parseStatus(std::string_view name) {
  const auto* const found = std::ranges::find(kStatusNames, name);
  if (found == kStatusNames.end()) throw InputError(phrase("unknown status '{}'", excerpt(name)));
  return static_cast<Status>(found - kStatusNames.begin());
}

std::string phaseName(Phase phase) {
  return phase == Phase::Warmup ? "warmup" : "measured";
}

Phase parsePhase(std::string_view name) {
  for (const Phase phase : {Phase::Warmup, Phase::Measured}) {
    if (name == phaseName(phase)) return phase;
  }
  throw InputError(phrase("unknown phase '{}'", excerpt(name)));
}

}  // namespace limno
