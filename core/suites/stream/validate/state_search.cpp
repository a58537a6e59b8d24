#include "suites/stream/validate/state_search.h"

#include <algorithm>
#include <numeric>

namespace limno {

StateSearch::StateSearch(const DueQuery& query, const EventSchedule& schedule, Frontier first)
    : expected_(query, schedule), first_(std::move(first)), steps_(first_.size()) {}

void StateSearch::add(const OrderEvent& event) {
  const size_t partition = partitionOf(event, steps_.size());
  Steps& steps = steps_[partition];
  if (event.before != nullptr) expected_.collect(*event.before, -1, steps.contributions);
  expected_.collect(*event.order, 1, steps.contributions);
  if (event.number < first_[partition]) {
    for (const Contribution& contribution : steps.contributions) expected_.add(contribution);
    steps.contributions.clear();
  } else if (steps.contributions.size() > steps.starts.back()) {
    steps.events.push_back(event.number);
    steps.starts.push_back(steps.contributions.size());
  }
}

size_t StateSearch::Steps::countBefore(uint64_t event) const {
  return std::ranges::lower_bound(events, event) - events.begin();
}

void StateSearch::moveTo(Steps& steps, size_t count) {
  const auto [from, to] = std::minmax(steps.starts[steps.taken], steps.starts[count]);
  for (Contribution contribution : std::span(steps.contributions).subspan(from, to - from)) {
    if (count < steps.taken) contribution.times = -contribution.times;
    expected_.add(contribution);
  }
  steps.taken = count;
}

StateSearch::Outcome StateSearch::find(const ResultDigest& answer, std::span<const Frontier> reported,
                                       uint64_t& budget) {
  Stops stops(steps_.size());
  for (const Frontier& frontier : reported) {
    for (size_t partition = 0; partition < steps_.size(); ++partition) {
      Steps& steps = steps_[partition];
      moveTo(steps, steps.countBefore(frontier[partition]));
      if (stops[partition].empty() || stops[partition].back() != steps.taken)
        stops[partition].push_back(steps.taken);
    }
    if (expected_.digest().admits(answer)) return Outcome::Found;
  }
  if (tryEach(answer, stops, budget) == Outcome::Found) return Outcome::Found;
  for (size_t partition = 0; partition < steps_.size(); ++partition) {
    stops[partition].resize(steps_[partition].events.size() + 1);
    std::iota(stops[partition].begin(), stops[partition].end(), 0);
  }
  return tryEach(answer, stops, budget);
}

StateSearch::Outcome StateSearch::tryEach(const ResultDigest& answer, const Stops& stops, uint64_t& budget) {
  // A partition's events are walked once for each combination of the partitions before it.
  double combinations = 1;
  double cost = 0;
  for (size_t partition = 0; partition < steps_.size(); ++partition) {
    cost += combinations * static_cast<double>(steps_[partition].events.size() + 1);
    combinations *= static_cast<double>(stops[partition].size());
  }
  if (cost > static_cast<double>(budget)) return Outcome::TooMany;
  budget -= static_cast<uint64_t>(cost);
  return tryFrom(0, answer, stops) ? Outcome::Found : Outcome::None;
}

bool StateSearch::tryFrom(size_t partition, const ResultDigest& answer, const Stops& stops) {
  if (partition == steps_.size()) return expected_.digest().admits(answer);
  const std::vector<size_t>& own = stops[partition];
  // Walking to and fro saves the way back.
  const bool goesBack = steps_[partition].taken == own.back();
  for (size_t place = 0; place < own.size(); ++place) {
    moveTo(steps_[partition], own[goesBack ? own.size() - 1 - place : place]);
    if (tryFrom(partition + 1, answer, stops)) return true;
  }
  return false;
}

}  // namespace limno
