#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.h"

namespace limno {

constexpr uint64_t kLargestGeneratedScale = 1'000'000'000;

// A Generator writes synthetic data in a real format. The same scale and seed give the same bytes on every
// platform, the first records of a larger scale are those of a smaller one, and memory does not grow with the
// scale.
struct Generator {
  std::string_view name;      // as in `limno generate`
  std::string_view fileName;  // a fitting name for its output: a file or, without an ending, a folder
  // `scale` counts the same records as the format's --limit. Files appear whole or not at all.
  void (*write)(uint64_t scale, uint64_t seed, const std::string& path, const Job& job);
  double bytesARecord;  // roughly

  // Returns the files that write() makes.
  std::vector<std::string> filesAt(const std::string& path) const;
  // Throws InputError if the output can't fit on the disk.
  void checkRoom(uint64_t scale, const std::string& path) const;
};

std::span<const Generator> generators();

// Throws InputError for an unknown name.
const Generator& findGenerator(std::string_view name);

}  // namespace limno
