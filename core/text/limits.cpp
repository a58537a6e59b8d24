#include "text/limits.h"

#include "base/units.h"

namespace limno {

void refuseDeepNesting(const Place& place) {
  throw InputError(place, phrase("is nested more than {} levels deep", formatCount(kDeepestNesting)));
}

}  // namespace limno
