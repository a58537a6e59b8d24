#include "harness/timing/schedules.h"

#include <atomic>
#include <limits>
#include <memory>
#include <mutex>

#include "base/random.h"

namespace limno {
namespace {

class Passes {
 public:
  Passes(QueryMix mix, Random random) : mix_(std::move(mix)), random_(random), place_(mix_.size()) {}

  bool isBetweenPasses() const { return place_ == mix_.size(); }

  size_t next() {
    if (isBetweenPasses()) {
      random_.shuffleFront(mix_, mix_.size());
      place_ = 0;
    }
    const std::vector<size_t>& variants = mix_[place_++];
    return variants[random_.below(variants.size())];
  }

 private:
  QueryMix mix_;
  Random random_;
  size_t place_;
};

bool isOver(double elapsed, double seconds) {
  return elapsed > 0 && elapsed >= seconds;
}

}  // namespace

Schedule sharedCycle(size_t clients, size_t queries, double seconds) {
  constexpr uint64_t kOpenEnd = std::numeric_limits<uint64_t>::max();
  struct Turns {
    std::atomic<uint64_t> next = 0;
    std::atomic<uint64_t> end = kOpenEnd;
  };
  return [=, turns = std::make_shared<Turns>()](size_t, double elapsed) -> std::optional<ScheduledQuery> {
    // Each other client may take one more turn before it sees the end.
    if (uint64_t open = kOpenEnd; isOver(elapsed, seconds))
      turns->end.compare_exchange_strong(open, (turns->next + clients + queries - 2) / queries * queries);
    const uint64_t turn = turns->next++;
    if (turn >= turns->end) return std::nullopt;
    return ScheduledQuery{turn % queries};
  };
}

Schedule ownOrders(size_t clients, const QueryMix& mix, double seconds, uint64_t seed) {
  const auto byClient = std::make_shared<std::vector<Passes>>();
  for (size_t client = 0; client < clients; ++client)
    byClient->emplace_back(mix, Random(seed, "client " + std::to_string(client)));
  return [=](size_t client, double elapsed) -> std::optional<ScheduledQuery> {
    Passes& passes = (*byClient)[client];
    if (passes.isBetweenPasses() && isOver(elapsed, seconds)) return std::nullopt;
    return ScheduledQuery{passes.next()};
  };
}

Schedule fixedArrivals(double rate, const QueryMix& mix, double seconds, double mostDelay, uint64_t seed) {
  struct Arrivals {
    explicit Arrivals(Passes order) : passes(std::move(order)) {}

    std::mutex mutex;
    Passes passes;
    double count = 0;
  };
  const auto arrivals = std::make_shared<Arrivals>(Passes(mix, Random(seed, "arrivals")));
  return [=](size_t, double elapsed) -> std::optional<ScheduledQuery> {
    const std::lock_guard lock(arrivals->mutex);
    const double due = arrivals->count / rate;
    if (arrivals->passes.isBetweenPasses() && isOver(due, seconds)) return std::nullopt;
    if (elapsed - due > mostDelay) throw FellBehind();
    ++arrivals->count;
    return ScheduledQuery{arrivals->passes.next(), due};
  };
}

}  // namespace limno
