#pragma once

#include <atomic>
#include <future>

#include "capabilities/stream_engine.h"
#include "harness/timing/latencies.h"
#include "suites/stream/kafka/client.h"
#include "suites/stream/keys.h"
#include "suites/stream/messages.h"
#include "suites/stream/pending_events.h"
#include "suites/stream/workload/event_writer.h"
#include "suites/stream/workload/order_generator.h"

namespace limno {

// Writes the input topic on a thread of its own. It keeps its schedule whatever the system does.
class Sender {
 public:
  // The config and the pending must outlive it.
  Sender(const StreamTask& task, const StreamConfig& config, uint64_t seed, PendingEvents& pending);
  Sender(const Sender&) = delete;
  Sender& operator=(const Sender&) = delete;
  ~Sender();

  void start(const EventSchedule& schedule, const std::vector<std::string>& queries);
  // It sends no more, but waits for what is on its way.
  void stopEarly() { stopping_ = true; }
  // Throws what has gone wrong.
  bool isRunning();
  uint64_t sentEvents() const { return sent_; }

  // These two only while it is not running.
  void ask(const DueQuery& query, Wanted wanted, const Job& job);
  // From each event's time until the broker had it.
  const Latencies& lag() const { return lag_; }

 private:
  void run(const EventSchedule& schedule, QuerySchedule queries);
  void sendNextEvent(int64_t time);
  void sendQuery(const DueQuery& query, Wanted wanted);
  void send(int partition, std::string_view key, std::string_view value, int64_t eventTime);
  void flush(const Job& job);

  const StreamConfig& config_;
  PendingEvents& pending_;
  OrderGenerator generator_;
  EventWriter writer_;
  Latencies lag_;
  KafkaProducer producer_;
  std::atomic<uint64_t> sent_ = 0;
  std::atomic<bool> stopping_ = false;
  std::atomic<bool> abandoned_ = false;
  std::future<void> running_;
};

}  // namespace limno
