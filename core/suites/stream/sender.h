#pragma once

#include <atomic>
#include <future>

#include "engines/kafka/client.h"
#include "engines/stream_engine.h"
#include "measure/latencies.h"
#include "stream/event_writer.h"
#include "stream/ledger.h"
#include "stream/order_generator.h"
#include "suites/stream/messages.h"

namespace limno {

// Writes the input topic on a thread of its own. It keeps its schedule whatever the system does.
class Sender {
 public:
  // The recipe and the ledger must outlive it.
  Sender(const StreamTask& task, const StreamRecipe& recipe, uint64_t seed, Ledger& ledger);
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

  const StreamRecipe& recipe_;
  Ledger& ledger_;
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
