#pragma once

#include <map>
#include <optional>

#include "suites/stream/messages.h"

namespace limno {

struct Captured {
  int64_t sourceCommitTime;
  int64_t captureTime;
};

// A CaptureLog remembers when each event was committed in the source and read from its log, until it is no
// longer needed. If an event is read twice, the first time counts.
class CaptureLog {
 public:
  void add(CaptureMessage capture);
  std::optional<Captured> find(uint64_t event) const;
  void forgetBefore(uint64_t event);

 private:
  std::map<uint64_t, CaptureMessage> byEnd_;  // by the number after their last event
};

}  // namespace limno
