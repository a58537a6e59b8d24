#include "base/warnings.h"

#include <algorithm>

#include "base/units.h"

namespace limno {

std::string Warning::text() const {
  if (count == 1) return first.text() + ": " + cause;
  return phrase("{}: {} (the first of {})", first.text(), cause, formatCount(count));
}

void Warnings::add(const std::string& cause, const Place& place) {
  if (strict_) throw InputError(place, phrase("{} (a strict import stops here)", cause));
  const auto known = std::ranges::find(all_, cause, &Warning::cause);
  if (known == all_.end()) {
    all_.push_back({cause, 1, place});
  } else {
    ++known->count;
  }
}

}  // namespace limno
