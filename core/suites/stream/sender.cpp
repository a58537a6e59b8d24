#include "suites/stream/sender.h"

#include "base/clock.h"

namespace limno {
namespace {

constexpr double kPause = 0.01;

}  // namespace

Sender::Sender(const Inlet::Opener& openInlet, const StreamConfig& config, uint64_t seed,
               PendingEvents& pending)
    : config_(config), pending_(pending), seed_(seed), inlet_(openInlet([this](int64_t eventTime) {
        if (eventTime > 0) lag_.add(secondsOf(nowMicros() - eventTime));
      })) {}

Sender::~Sender() {
  stopping_ = true;
  abandoned_ = true;
  if (running_.valid()) running_.wait();
}

void Sender::start(const EventSchedule& schedule, const std::vector<std::string>& queries) {
  running_ =
      std::async(std::launch::async, &Sender::run, this, schedule, QuerySchedule(queries, config_, schedule));
}

bool Sender::isRunning() {
  if (running_.valid() && running_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
    running_.get();
  return running_.valid();
}

void Sender::ask(const DueQuery& query, Wanted wanted, const Job& job) {
  sendQuery(query, wanted);
  flush(job);
}

void Sender::run(const EventSchedule& schedule, QuerySchedule queries) {
  constexpr uint64_t kMostAtOnce = 5000;  // so that the broker's replies are heard in time
  const auto sendQueriesUpTo = [&](int64_t moment) {
    while (const std::optional<DueQuery> query = queries.take(moment))
      sendQuery(*query, query->isChecked ? Wanted::Sums : Wanted::Nothing);
  };
  OrderGenerator generator(config_, seed_, schedule.rate);
  for (uint64_t next = 0; !stopping_ && next < schedule.events(); inlet_->poll()) {
    const int64_t now = nowMicros();
    const uint64_t due = schedule.dueAt(now);
    for (const uint64_t end = std::min(due, next + kMostAtOnce); next < end; sent_ = ++next) {
      sendQueriesUpTo(schedule.timeOf(next));
      sendEvent(generator.next(), schedule.timeOf(next));
    }
    if (next < due) continue;
    sendQueriesUpTo(std::min(now, schedule.timeOf(next)));
    inlet_->poll();
    sleepSeconds(kPause);
  }
  flush(Job(abandoned_));
}

void Sender::sendEvent(const OrderEvent& event, int64_t time) {
  const auto partition = static_cast<int>(partitionOf(event, pending_.partitions()));
  pending_.addEvent(partition, event);
  send(partition, std::to_string(event.order->key), writer_.json(event, time), time);
}

void Sender::sendQuery(const DueQuery& query, Wanted wanted) {
  send(PendingEvents::kQueryPartition, kQueryKey, queryMessage(pending_.addQuery(query), query, wanted), 0);
}

void Sender::send(int partition, std::string_view key, std::string_view value, int64_t eventTime) {
  while (!inlet_->send(partition, key, value, eventTime)) {
    Job(abandoned_).checkpoint();
    sleepSeconds(kPause);
    inlet_->poll();
  }
}

void Sender::flush(const Job& job) {
  for (; !inlet_->isIdle(); inlet_->poll()) {
    job.checkpoint();
    sleepSeconds(kPause);
  }
}

}  // namespace limno
