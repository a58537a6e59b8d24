#pragma once

#include <cstddef>
#include <cstdint>

#include "base/error.h"

// These limits on input are far above real use, yet low enough to refuse quickly. docs/data.md lists them.
namespace limno {

// A record is a line, row, paragraph, XML record or JSON string.
constexpr size_t kLongestRecord = 64'000'000;
constexpr size_t kDeepestNesting = 1000;
constexpr size_t kMostColumns = 100'000;
// Beyond kFreelyUnpacked bytes, a file may unpack to at most this many times its size on disk.
constexpr uint64_t kLargestUnpackingRatio = 1000;
constexpr uint64_t kFreelyUnpacked = 32'000'000;

[[noreturn]] void refuseLongRecord(const Place& place);
[[noreturn]] void refuseDeepNesting(const Place& place);

}  // namespace limno
