#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "search/generate/distributions.h"

namespace limno {

// Labs decides who writes each paper. Authors hold seats in labs, and a paper's authors come mostly from one
// lab, so they meet again. A newcomer is given a number of papers and gives up the seat after the last. That
// controls the papers per author directly and bounds the hubs, and only seated authors need to be stored.
class Labs {
 public:
  struct Team {
    size_t lab = 0;
    std::vector<uint64_t> authors;  // all different
  };

  explicit Labs(uint64_t seed);

  // The result is valid until the next call.
  const Team& nextTeam();

 private:
  struct Seat {
    uint64_t author = 0;
    uint64_t papersLeft = 0;
  };

  size_t drawTeamSize();
  size_t drawUntakenSeat(size_t openLabs, size_t lead);

  Random random_;
  Weighted teamSizes_;
  Weighted careerLengths_;
  std::vector<Seat> seats_;
  std::vector<size_t> takenSeats_;  // by the current team
  Team team_;
  uint64_t papers_ = 0;
  uint64_t authors_ = 0;
};

// AuthorNames gives each author's number a unique full name, as XML text.
class AuthorNames {
 public:
  explicit AuthorNames(uint64_t seed);

  void append(std::string& text, uint64_t author) const;

 private:
  uint64_t seed_;
  std::vector<std::string_view> givenNames_;
  std::vector<std::string_view> familyNames_;
};

}  // namespace limno
