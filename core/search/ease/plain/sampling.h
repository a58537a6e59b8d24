#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/job.h"

namespace limno {

// A Sampling limits the time of a check. Its items are taken in a seeded order, so that those it gets to are
// a fair sample.
struct Sampling {
  std::optional<double> seconds;  // nothing: take all items
  uint64_t seed = 0;
};

// Calls work(item, job) in parallel for the items from 0 up, until all are done or the time is up. The work
// may then be cut off at one of its job's checkpoints. Returns whether all were done.
bool workThrough(size_t items, const Sampling& sampling, const Job& job,
                 const std::function<void(size_t, const Job&)>& work);

}  // namespace limno
