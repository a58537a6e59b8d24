#include "harness/timing/latencies.h"

#include <algorithm>
#include <bit>

namespace limno {
namespace {

// A bucket is a float's exponent and the first seven bits of its fraction.
constexpr unsigned kDroppedBits = 16;
constexpr float kQuickest = 0x1p-30F;
constexpr float kSlowest = 0x1p20F;
constexpr uint32_t kFirstBucket = std::bit_cast<uint32_t>(kQuickest) >> kDroppedBits;
constexpr uint32_t kBuckets = (std::bit_cast<uint32_t>(kSlowest) >> kDroppedBits) - kFirstBucket + 1;

}  // namespace

void Latencies::add(double seconds, uint64_t times) {
  buckets_.resize(kBuckets);
  buckets_[(std::bit_cast<uint32_t>(std::clamp(static_cast<float>(seconds), kQuickest, kSlowest)) >>
            kDroppedBits) -
           kFirstBucket] += times;
  count_ += times;
  slowest_ = std::max(slowest_, seconds);
}

void Latencies::add(const Latencies& others) {
  buckets_.resize(kBuckets);
  for (size_t bucket = 0; bucket < others.buckets_.size(); ++bucket)
    buckets_[bucket] += others.buckets_[bucket];
  count_ += others.count_;
  slowest_ = std::max(slowest_, others.slowest_);
}

double Latencies::percentile(uint64_t percent) const {
  const uint64_t rank = (count_ * percent + 99) / 100;
  uint32_t bucket = 0;
  for (uint64_t seen = buckets_[0]; seen < rank; seen += buckets_[bucket]) ++bucket;
  const auto middle =
      std::bit_cast<float>((bucket + kFirstBucket) << kDroppedBits | 1U << (kDroppedBits - 1));
  return std::min<double>(middle, slowest_);
}

}  // namespace limno
