#pragma once

#include <cstddef>
#include <cstdint>

#include "base/error.h"

// What input may ask of us: far above real use, and low enough to refuse quickly. docs/data.md lists them.
namespace limno {

// A line, row, paragraph, XML record or JSON string.
constexpr size_t kLongestRecord = 64'000'000;
constexpr size_t kDeepestNesting = 1000;
constexpr size_t kMostColumns = 100'000;
// Bytes unpacked for each byte on disk, once there are more than kFreelyUnpacked.
constexpr uint64_t kLargestUnpackingRatio = 1000;
constexpr uint64_t kFreelyUnpacked = 32'000'000;

[[noreturn]] void refuseLongRecord(const Place& place);
[[noreturn]] void refuseDeepNesting(const Place& place);

}  // namespace limno
