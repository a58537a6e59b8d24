#pragma once

#include <atomic>
#include <future>

#include "harness/timing/latencies.h"
#include "suites/stream/keys.h"
#include "suites/stream/messages.h"
#include "suites/stream/pending_events.h"
#include "suites/stream/transport.h"
#include "suites/stream/workload/event_writer.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {

// A Sender writes a stream's messages on a thread of its own. It keeps its schedule whatever the system does.
class Sender {
 public:
  // `config` and `pending` must outlive the sender.
  Sender(const Inlet::Opener& openInlet, const StreamConfig& config, uint64_t seed, PendingEvents& pending);
  Sender(const Sender&) = delete;
  Sender& operator=(const Sender&) = delete;
  ~Sender();

  void start(const EventSchedule& schedule, const std::vector<std::string>& queries);
  // The sender sends no more events, but still waits for those on their way.
  void stopEarly() { stopping_ = true; }
  // Rethrows any exception from the sending thread.
  bool isRunning();
  uint64_t sentEvents() const { return sent_; }

  // Call ask() and lag() only while the sender is not running.
  void ask(const DueQuery& query, Wanted wanted, const Job& job);
  // Returns how long after its scheduled time the broker or the source had each event.
  const Latencies& lag() const { return lag_; }

 private:
  void run(const EventSchedule& schedule, QuerySchedule queries);
  void sendEvent(const OrderEvent& event, int64_t time);
  void sendQuery(const DueQuery& query, Wanted wanted);
  void send(int partition, std::string_view key, std::string_view value, int64_t eventTime);
  void flush(const Job& job);

  const StreamConfig& config_;
  PendingEvents& pending_;
  uint64_t seed_;
  EventWriter writer_;
  Latencies lag_;
  std::unique_ptr<Inlet> inlet_;
  std::atomic<uint64_t> sent_ = 0;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> abandoned_ = false;
  std::future<void> running_;
};

}  // namespace limno
