#include "text/limits.h"

#include "base/units.h"

namespace limno {

void refuseLongRecord(const Place& place) {
  throw InputError(place, phrase("a record is longer than {}", formatBytes(kLongestRecord)));
}

void refuseDeepNesting(const Place& place) {
  throw InputError(place, phrase("is nested more than {} levels deep", formatCount(kDeepestNesting)));
}

}  // namespace limno
