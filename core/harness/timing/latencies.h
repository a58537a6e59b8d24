#pragma once

#include <cstdint>
#include <vector>

namespace limno {

// This histogram holds any number of times in fixed memory, each to within half a percent.
class Latencies {
 public:
  void add(double seconds, uint64_t times = 1);
  void add(const Latencies& others);

  uint64_t count() const { return count_; }
  double slowest() const { return slowest_; }
  // Returns the percentile by nearest rank. At least one time must have been added.
  double percentile(uint64_t percent) const;

 private:
  std::vector<uint64_t> buckets_;
  uint64_t count_ = 0;
  double slowest_ = 0;
};

}  // namespace limno
