#pragma once

#include <deque>
#include <future>
#include <optional>

#include "suites/stream/recovery/recovery_meter.h"
#include "suites/stream/stream_pass.h"
#include "suites/stream/transport.h"

namespace limno {

// A FailureInjector kills the job or the private broker when the plan says so, and starts it again at once.
class FailureInjector {
 public:
  // A warm-up has no failures.
  FailureInjector(const StreamPass& pass, Outlet& reports);

  // Causes the next failure if it is due, and returns it. While a job is starting, the next failure waits.
  std::optional<Failure> injectIfDue(double elapsedSeconds);
  // No one else may call the host while this is true. It throws HostFailure if the job could not start.
  bool isJobStarting();
  // Call this at the end of the stream.
  void warnOfLeftovers() const;

 private:
  const StreamPass& pass_;
  Outlet& reports_;
  std::deque<Failure> planned_;
  std::future<void> starting_;
};

}  // namespace limno
