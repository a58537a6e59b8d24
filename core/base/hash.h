#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace limno {

// Returns XXH3, which is the same on every platform. Pass an earlier hash as the seed to chain pieces.
uint64_t hashBytes(std::string_view bytes, uint64_t seed = 0);

std::string hashText(uint64_t hash);

}  // namespace limno
