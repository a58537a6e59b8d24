#pragma once

#include <string>
#include <vector>

#include "harness/samples/sample.h"

namespace limno {

struct ShortlistEntry {
  Status status = Status::Ok;  // the worst among the set-ups
  double slowest = 0;
  double fastest = 0;
  std::optional<double> leaders;  // the time of the set-up that is fastest overall
};

struct Shortlist {
  std::vector<size_t> places;  // ascending
  std::string note;            // says what is left out, if anything is
};

// Chooses the queries for a chart that can't show all. Those with a problem come first. Then come those that
// the leader loses, so that it does not look better than it is, and then the slowest.
Shortlist shortlistOf(const std::vector<ShortlistEntry>& queries, size_t most, const std::string& leader);

}  // namespace limno
