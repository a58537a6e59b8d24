// Call the center's neighbors its spokes. Every edge of the region has a spoke at one end, and every spoke
// has all its edges in the region. For a keyword and a spoke p, let y be 1 if p holds it, and s count the
// neighbors of p that do. Two spokes p and q share the center and C(p, q) other neighbors, and the sum of C
// over q is e(p), the squares on p's edge to the center. A route of length 1 to 4 between holders of a and b
// then is one of these:
//
//   within one spoke                      weighs at most  (ya·sb + yb·sa) / 4 + sa·sb / 9
//   from p to q by one shared neighbor    ya·yb / 9 + (ya·sb + sa·yb) / 16 + sa·sb / 25,
//                                         which is at most wa(p)·wb(q), with w = y / 3 + s / 5
//   from spoke to spoke by a third        1 / 25, and it has at least one step across a square
//
// The empty routes need nodes with several keywords. The divisor |A ∪ B| is bounded from below, and the text
// scores from above.

#include "search/ease/bounds/two_hop_bound.h"

#include <tuple>

#include "search/ease/index/squares.h"

namespace limno {
namespace {

constexpr double kThird = 1.0 / 3;
constexpr double kFifth = 0.2;
double bit(KeywordMask mask, int keyword) {
  return mask >> static_cast<unsigned>(keyword) & 1U;
}

}  // namespace

double TwoHopBound::of(NodeId center, KeywordMask present) {
  atCenter_ = content_.held()[center];
  mixed_ = 0;
  mixedNodes_ = 0;
  repeats_ = 0;
  forEachKeyword(present, [&](int a) { sums_[a] = {}; });
  const uint64_t first = graph_.neighbors.offsets[center];
  const std::span<const NodeId> spokes = graph_.neighbors[center];
  for (size_t i = 0; i < spokes.size(); ++i) {
    const uint32_t spoke = spokes_.numberOf(spokes[i]);
    if (spoke == 0) continue;
    const uint32_t squares = index_.squares[first + i];
    const bool needsDegree = squares == kUncountedSquares || spokes_[spoke].own != 0;
    const double others = needsDegree ? static_cast<double>(graph_.neighbors[spokes[i]].size() - 1) : 0;
    addSpoke(spoke, squares == kUncountedSquares ? others * static_cast<double>(spokes.size() - 1) : squares,
             others);
  }
  if (spokes.empty()) return std::numeric_limits<double>::infinity();

  ByKeyword<double> textScores;
  const double regionWeight = index_.weightAt(center);
  forEachKeyword(present, [&](int a) {
    textScores[a] = text_.of(a, static_cast<uint64_t>(sums_[a].y + sums_[a].s + bit(atCenter_, a)) + repeats_,
                             regionWeight);
  });
  double bound = 0;
  for (KeywordMask rest = present; rest != 0; rest &= rest - 1) {
    const int a = std::countr_zero(rest);
    forEachKeyword(rest & (rest - 1), [&](int b) {
      bound += pairBound(a, b) * (textScores[a] + textScores[b]);
      withinSpokes_[a][b] = 0;
    });
  }
  return bound;
}

inline void TwoHopBound::addSpoke(uint32_t spoke, double squares, double otherNeighbors) {
  const Spokes::Spoke& near = spokes_[spoke];
  const uint32_t* const holders = spokes_.holdersNextTo(spoke);
  mixed_ |= near.mixed;
  mixedNodes_ += near.mixedNodes;
  repeats_ += near.repeats;
  for (KeywordMask rest = near.near; rest != 0; rest &= rest - 1) {
    const int a = std::countr_zero(rest);
    const double y = bit(near.own, a);
    const double s = holders[a];
    const double w = y * kThird + s * kFifth;
    Sums& sums = sums_[a];
    sums.y += y;
    sums.s += s - bit(atCenter_, a);
    sums.mostS = std::max(sums.mostS, s);
    sums.ye += y * squares;
    sums.yReach += y * std::min(squares, otherNeighbors);
    sums.we += w * squares;
    sums.secondW = std::max(sums.secondW, std::min(sums.mostW, w));
    if (w > sums.mostW) std::tie(sums.mostW, sums.heaviest, sums.heaviestE) = std::tie(w, spoke, squares);

    // pairBound() counts all pairs of spokes through the center, even a spoke paired with itself. That term
    // is subtracted here.
    const double outward = w - bit(atCenter_, a) * kFifth;
    forEachKeyword(rest & (rest - 1), [&](int b) {
      const double otherY = bit(near.own, b);
      const double otherS = holders[b];
      withinSpokes_[a][b] += (y * otherS + otherY * s) * 0.25 + s * otherS * (1.0 / 9) -
                             outward * (otherY * kThird + (otherS - bit(atCenter_, b)) * kFifth);
    });
  }
}

inline double TwoHopBound::weightAt(uint32_t spoke, int keyword) const {
  return bit(spokes_[spoke].own, keyword) * kThird + spokes_.holdersNextTo(spoke)[keyword] * kFifth;
}

// The bound assumes that each spoke shares all its squares with the other spoke that weighs most for b.
inline double TwoHopBound::acrossSquares(int a, int b) const {
  const Sums& other = sums_[b];
  const double atHeaviest = other.heaviestE * weightAt(other.heaviest, a);
  return (sums_[a].we - atHeaviest) * other.mostW + atHeaviest * other.secondW;
}

inline double TwoHopBound::pairBound(int a, int b) const {
  const Sums& first = sums_[a];
  const Sums& second = sums_[b];
  const double throughCenter =
      (first.y * kThird + first.s * kFifth) * (second.y * kThird + second.s * kFifth);
  const double byAThird = first.y * second.ye + second.y * first.ye +
                          std::min(first.ye * second.yReach, second.ye * first.yReach);
  const double routes = withinSpokes_[a][b] + throughCenter +
                        std::min(acrossSquares(a, b), acrossSquares(b, a)) + byAThird * 0.04;

  const double fewestA = first.y + first.mostS;
  const double fewestB = second.y + second.mostS;
  if (!holds(mixed_, a) || !holds(mixed_, b)) return routes / (fewestA + fewestB);
  const double either = std::max({fewestA, fewestB, fewestA + fewestB - mixedNodes_});
  return (routes + std::min(mixedNodes_, either)) / either;
}

}  // namespace limno
