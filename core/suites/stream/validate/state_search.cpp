#include "suites/stream/validate/state_search.h"

#include <algorithm>
#include <numeric>

namespace limno {

namespace {

// A Swing is how far a count falls and rises along some events.
struct Swing {
  int64_t now = 0;
  int64_t least = 0;
  int64_t most = 0;

  void noteState() { std::tie(least, most) = std::pair(std::min(least, now), std::max(most, now)); }
  void widenBy(const Swing& other) {
    std::tie(least, most) = std::pair(least + other.least, most + other.most);
  }
  bool reaches(double change) const {
    return change >= static_cast<double>(least) && change <= static_cast<double>(most);
  }
};

using SwingsByGroup = boost::unordered_flat_map<uint64_t, Swing>;

}  // namespace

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
  if (!isWithinBounds(answer)) return Outcome::None;
  if (tryEach(answer, stops, budget) == Outcome::Found) return Outcome::Found;
  for (size_t partition = 0; partition < steps_.size(); ++partition) {
    stops[partition].resize(steps_[partition].events.size() + 1);
    std::iota(stops[partition].begin(), stops[partition].end(), 0);
  }
  return tryEach(answer, stops, budget);
}

// The partitions go their own ways, so their swings add up. This takes one pass, however many there are.
bool StateSearch::isWithinBounds(const ResultDigest& answer) {
  SwingsByGroup groups;
  Swing count;
  for (Steps& steps : steps_) {
    moveTo(steps, 0);
    SwingsByGroup ownGroups;
    Swing ownCount;
    for (size_t event = 0; event < steps.events.size(); ++event) {
      const auto contributions =
          std::span(steps.contributions).first(steps.starts[event + 1]).subspan(steps.starts[event]);
      for (const Contribution& contribution : contributions) {
        ownGroups[contribution.group].now += contribution.times;
        ownCount.now += contribution.times;
      }
      for (const Contribution& contribution : contributions) ownGroups[contribution.group].noteState();
      ownCount.noteState();
    }
    for (const auto& [group, swing] : ownGroups) groups[group].widenBy(swing);
    count.widenBy(ownCount);
  }
  Swing rows;
  for (const auto& [group, swing] : groups) {
    const int64_t first = expected_.countOf(group);
    if (first > 0 && first + swing.least <= 0) --rows.least;
    if (first == 0 && swing.most > 0) ++rows.most;
  }
  const ExpectedDigest& first = expected_.digest();
  if (!rows.reaches(static_cast<double>(answer.rows) - static_cast<double>(first.totals.rows))) return false;
  if (answer.rows == 0) return true;
  if (answer.sums.size() != first.totals.sums.size() || !first.isInOrder(answer)) return false;
  const std::optional<size_t> column = expected_.countColumn();
  return !column || count.reaches(answer.sums[*column] - first.totals.sums[*column]);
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
