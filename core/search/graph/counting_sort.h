#pragma once

#include <numeric>

#include "base/buffer.h"

namespace limno {

// Groups values by their keys, which are below `keys`, and keeps their order within a group. `forEach` is
// called twice, and must pass the same pairs of key and value to its argument each time. The group of a key
// then lies in `values` from offsets[key] up to offsets[key + 1].
template <class Offset, class Value, class ForEach>
void countingSort(size_t keys, const ForEach& forEach, Buffer<Offset>& offsets, Buffer<Value>& values) {
  // The offsets are shifted by one, so that filling the groups moves each offset to its final value.
  offsets = Buffer<Offset>(keys + 2);
  forEach([&](size_t key, Value) { ++offsets[key + 2]; });
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  values = Buffer<Value>(offsets.back());
  forEach([&](size_t key, Value value) { values[offsets[key + 1]++] = value; });
  offsets.resize(keys + 1);
}

}  // namespace limno
