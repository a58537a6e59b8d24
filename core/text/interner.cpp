#include "text/interner.h"

#include <utility>

#include "base/error.h"
#include "base/units.h"

namespace limno {

Interner::Interned Interner::findOrAdd(std::string_view text, TextKey key) {
  size_t place = placeOf(key);
  for (; slots_[place].idPlusOne != 0; place = next(place)) {
    const uint32_t id = slots_[place].idPlusOne - 1;
    if (slots_[place].key == key && (key.isWhole() || (*this)[id] == text)) return {id, false};
  }
  constexpr uint32_t kMostTexts = 2'000'000'000;
  if (size() == kMostTexts)
    throw InputError(
        phrase("the data has more than {} different keywords or names", formatCount(kMostTexts)));
  bytes_.append(text);
  offsets_.add(bytes_.size());
  slots_[place] = {key, size()};
  // A small table stays emptier, so that nearly every look-up ends at its first slot.
  constexpr size_t kRoomySlots = size_t{1} << 16U;
  if (size() > slots_.size() / (slots_.size() < kRoomySlots ? 4 : 2)) grow();
  return {size() - 1, true};
}

void Interner::grow() {
  --shift_;
  for (const Slot& slot : std::exchange(slots_, Buffer<Slot>(2 * slots_.size()))) {
    if (slot.idPlusOne == 0) continue;
    size_t place = placeOf(slot.key);
    while (slots_[place].idPlusOne != 0) place = next(place);
    slots_[place] = slot;
  }
}

}  // namespace limno
