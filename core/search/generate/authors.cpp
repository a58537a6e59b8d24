#include "search/generate/authors.h"

#include <algorithm>
#include <cmath>

#include "search/generate/portable_math.h"
#include "search/generate/word_lists.h"
#include "search/generate/words.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr size_t kSeatsInLab = 12;
constexpr size_t kFewestLabs = 8;
constexpr size_t kMostLabs = 16'384;
constexpr size_t kLargestTeam = 40;
constexpr size_t kLongestCareer = 1500;
constexpr double kGuestShare = 0.06;
static_assert(kLargestTeam <= kFewestLabs * kSeatsInLab);

// The weight is a power law with an exponential cutoff. It is fitted to DBLP's mean and largest number of
// papers per author, and to its share of authors with one paper.
double careerWeight(double papers) {
  return portablePow(papers, -1.72) * portableExp(-papers / 150);
}

// More labs keep opening, so each lab's output grows only as the square root of the scale.
size_t labsOpenAfter(uint64_t papers) {
  return std::min(kFewestLabs + static_cast<size_t>(std::sqrt(static_cast<double>(papers)) / 2), kMostLabs);
}

}  // namespace

Labs::Labs(uint64_t seed)
    : random_(seed, "labs"),
      // These are DBLP's percentages of papers with 0 to 8 authors, and with more.
      teamSizes_({0.6, 18.4, 29.5, 25.0, 14.3, 6.5, 2.9, 1.2, 0.6, 1.0}),
      careerLengths_(Weighted::oneTo(kLongestCareer, careerWeight)),
      seats_(kMostLabs * kSeatsInLab) {}

const Labs::Team& Labs::nextTeam() {
  const size_t openLabs = labsOpenAfter(papers_++);
  team_.lab = random_.below(openLabs);
  const size_t lead = random_.below(kSeatsInLab);
  team_.authors.clear();
  takenSeats_.clear();
  for (const size_t size = drawTeamSize(); takenSeats_.size() < size;) {
    takenSeats_.push_back(drawUntakenSeat(openLabs, lead));
    Seat& seat = seats_[takenSeats_.back()];
    if (seat.papersLeft == 0) seat = {authors_++, careerLengths_.draw(random_)};
    --seat.papersLeft;
    team_.authors.push_back(seat.author);
  }
  return team_;
}

size_t Labs::drawTeamSize() {
  constexpr double kMeanExtraInLargeTeam = 2.3;
  const size_t size = teamSizes_.draw(random_);
  if (size + 1 < teamSizes_.size()) return size;
  return std::min<size_t>(size + drawGeometric(random_, kMeanExtraInLargeTeam), kLargestTeam);
}

// Seats near the lead's are likelier, which gives an author a few close colleagues.
size_t Labs::drawUntakenSeat(size_t openLabs, size_t lead) {
  while (true) {
    const size_t lab = drawChance(random_, kGuestShare) ? random_.below(openLabs) : team_.lab;
    const size_t seat = lab * kSeatsInLab + (lead + drawGeometric(random_, 1)) % kSeatsInLab;
    if (std::ranges::find(takenSeats_, seat) == takenSeats_.end()) return seat;
  }
}

AuthorNames::AuthorNames(uint64_t seed)
    : seed_(seed), givenNames_(splitAt(kGivenNames, ' ')), familyNames_(splitAt(kFamilyNames, ' ')) {}

// Three authors share each made-up word: two as their family name and one as a given name. So names are
// unique by construction, and yet their parts repeat.
void AuthorNames::append(std::string& text, uint64_t author) const {
  constexpr double kHomonymShare = 0.03;
  // The numbers are shuffled within blocks, or else newcomers on one paper would share a name.
  constexpr uint64_t kBlock = 1024;
  constexpr uint64_t kOddStep = 389;
  const uint64_t number = author / kBlock * kBlock + author * kOddStep % kBlock;
  const uint64_t trio = number / 3;
  const uint64_t member = number % 3;

  Random random = streamFor(seed_, "names", trio);
  const std::string rareName = capitalized(madeUpWord(WordUse::Person, trio));
  if (member == 2) {
    text.append(rareName).append(" ").append(familyNames_[drawEarly(random, familyNames_.size())]);
    return;
  }
  const bool homonyms = drawChance(random, kHomonymShare);
  const size_t given = drawEarly(random, givenNames_.size() - 1) + (homonyms ? 0 : member);
  text.append(givenNames_[given]).append(" ").append(rareName);
  if (homonyms) text += member == 0 ? " 0001" : " 0002";
}

}  // namespace limno
