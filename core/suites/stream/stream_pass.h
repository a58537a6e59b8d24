#pragma once

#include <functional>

#include "suites/stream/brokers.h"
#include "suites/stream/capture/debezium.h"
#include "suites/stream/host.h"
#include "suites/stream/meter.h"

namespace limno {

// A StreamPass describes one stream into one system. Everything it refers to must outlive runStream().
struct StreamPass {
  const Plan& plan;
  const std::vector<std::string>& queries;
  Brokers* brokers;    // null if the job reads the source's log itself
  Debezium* debezium;  // null unless that forwards the source's changes
  std::string scratchFolder;
  StreamHost& host;
  Recorder& recorder;
  const Job& job;
  Sample blank;  // its scale is the rate
  double duration;
  // This is told the current activity, and the share of the stream that has been sent.
  std::function<void(const std::string& activity, double share)> announce;
};

// Sends the stream, waits for all commits, checks the table, and records the samples. Throws HostFailure.
StreamOutcome runStream(const StreamPass& pass);

}  // namespace limno
