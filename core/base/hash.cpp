#include "base/hash.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace limno {

uint64_t hashBytes(std::string_view bytes, uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string hashText(uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

}  // namespace limno
