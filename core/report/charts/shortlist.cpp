#include "report/charts/shortlist.h"

#include <algorithm>
#include <numeric>

#include "base/phrase.h"
#include "base/units.h"
#include "harness/samples/trial_statistics.h"
#include "text/strings.h"

namespace limno {

Shortlist shortlistOf(const std::vector<ShortlistEntry>& queries, size_t most, const std::string& leader) {
  std::vector<size_t> places(queries.size());
  std::iota(places.begin(), places.end(), 0);
  if (queries.size() <= most) return {places};
  const auto lossAt = [&](size_t place) {
    return queries[place].leaders.value_or(0) / queries[place].fastest;
  };
  const auto isLost = [&](size_t place) { return lossAt(place) > kLeastClearRatio; };
  const auto sound =
      std::ranges::stable_partition(places, [&](size_t place) { return isProblem(queries[place].status); });
  const auto won = std::ranges::stable_partition(sound, isLost);
  std::ranges::stable_sort(sound.begin(), won.begin(), std::greater<>(), lossAt);
  // A few places stay for the slowest.
  const auto rest =
      sound.begin() + std::min(won.begin() - sound.begin(), static_cast<ptrdiff_t>(most * 4 / 5));
  std::ranges::stable_sort(rest, places.end(), std::greater<>(),
                           [&](size_t place) { return queries[place].slowest; });
  const auto allLost = static_cast<size_t>(std::ranges::count_if(places, isLost));
  const bool hasProblems = sound.begin() != places.begin();
  places.resize(most);
  std::ranges::sort(places);
  std::vector<std::string> kinds;
  if (hasProblems) kinds.push_back(phrase("those with a problem"));
  if (allLost > 0)
    kinds.push_back(
        phrase("{} of the {} that {} loses", std::ranges::count_if(places, isLost), allLost, leader));
  kinds.push_back(phrase("the slowest"));
  return {places, phrase("{} of {} queries: {}", most, formatCount(queries.size()), joined(kinds, "; "))};
}

}  // namespace limno
