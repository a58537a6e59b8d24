#pragma once

#include <functional>

#include "suites/stream/brokers.h"
#include "suites/stream/hosted_system.h"
#include "suites/stream/meter.h"

namespace limno {

// One stream into one system. All of it outlives the call.
struct StreamPass {
  const Plan& plan;
  const std::vector<std::string>& queries;
  Brokers& brokers;
  HostedSystem& system;
  Recorder& recorder;
  const Job& job;
  Sample blank;  // its scale is the rate
  double duration;
  // Hears what is going on, and which share of the stream has been sent.
  std::function<void(const std::string& activity, double share)> announce;
};

// Sends it, waits until all is committed, checks the table, and records the samples. Throws HostFailure.
StreamOutcome runStream(const StreamPass& pass);

}  // namespace limno
