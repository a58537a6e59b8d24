#pragma once

#include <map>
#include <optional>

#include "base/cpu_time.h"

namespace limno {

using ProcessTable = std::map<int, ProcessStatus>;

// Returns the processor time that was used between two moments, but for that of `self` and its descendants.
double secondsOfOthers(const ProcessTable& atStart, const ProcessTable& atEnd, int self);

// This class measures how much of the processor other programs take while it lives. It sees neither this
// process and its descendants, nor other containers.
class OtherPrograms {
 public:
  OtherPrograms();

  // Returns the cores that they have kept busy on average. It returns nothing on macOS, or within two
  // seconds.
  std::optional<double> busyCores() const;

 private:
  double start_;
  ProcessTable atStart_;
};

}  // namespace limno
