// A node is in a center's ball exactly when the center is in the node's, so spreading r hops from the content
// nodes finds the regions that hold each keyword.

#include "search/ease/candidates.h"

#include <cmath>

#include "base/parallel.h"
#include "search/ease/bounds/star_bound.h"
#include "search/ease/bounds/two_hop_bound.h"

namespace limno {
namespace {

constexpr double kNoBound = std::numeric_limits<double>::infinity();
// A bound is raised by far more than rounding can take away.
constexpr double kSlack = 1 + 1e-5;
// Below this many content nodes, handing work to another thread costs more than it saves.
constexpr size_t kContentWorthSharing = 100;

}  // namespace

void Candidates::find(const RankQuery& query, const Job& job) {
  content_.find(query.keywords);
  const auto findRegions = [&] {
    if (content_.keywordCount() == 1) return findForOneKeyword(job);
    findForSeveral(query.all, job);
  };
  const auto gatherSpokes = [&] {
    if (index_.radius > 1) spokes_.gather(content_, job);
  };
  if (index_.radius > 1 && content_.nodes().size() > kContentWorthSharing) {
    parallelInvoke(findRegions, gatherSpokes);
  } else {
    findRegions();
    gatherSpokes();
  }
  if (content_.keywordCount() == 1) return;
  boundFlatRegions(job);
  boundOtherRegions(job);
}

void Candidates::findForOneKeyword(const Job& job) {
  const std::span<const Spread::Reached> reached = spread_.run<WalkCount>(
      content_.nodes(), [&](NodeId node) { return 1 + content_.repeatsAt(node); }, index_.radius, job);
  list_.resize(reached.size());
  Candidate* next = list_.data();
  for (const auto [node, walks] : reached) {
    *next = {static_cast<double>(walks), node, 1};
    next += index_.regions[node].size > 0 ? 1 : 0;
  }
  list_.resize(static_cast<size_t>(next - list_.data()));

  const TextScore& text = text_.emplace(index_.centers.size(), ByKeyword<uint64_t>{list_.size()}, 1);
  for (Candidate& candidate : list_) {
    const uint64_t length = index_.regions[candidate.center].length;
    auto walks = static_cast<uint64_t>(candidate.bound);
    if (walks == std::numeric_limits<uint32_t>::max()) {
      walks = length;
    } else if (index_.radius > 1 && content_.held()[candidate.center] != 0) {
      // A walk that goes out and straight back finds nothing new.
      walks -= graph_.neighbors[candidate.center].size();
    }
    candidate.bound = text.of(0, std::min(walks, length), index_.weightAt(candidate.center));
  }
}

void Candidates::findForSeveral(bool needsAll, const Job& job) {
  const size_t keywords = content_.keywordCount();
  const std::span<const Spread::Reached> reached = spread_.run<Union>(
      content_.nodes(), [&](NodeId node) { return content_.held()[node]; }, index_.radius, job);
  const KeywordMask every = ~KeywordMask{0} >> (kMostQueryKeywords - keywords);
  // Masks are tallied a byte at a time, which is quicker than a keyword at a time.
  std::array<std::array<uint32_t, 256>, sizeof(KeywordMask)> tallies{};
  list_.resize(reached.size());
  Candidate* next = list_.data();
  for (const auto [node, near] : reached) {
    const KeywordMask present = near & -static_cast<KeywordMask>(index_.regions[node].size > 0);
    for (size_t byte = 0; 8 * byte < keywords; ++byte) ++tallies[byte][present >> 8 * byte & 0xFFU];
    *next = {kNoBound, node, present};
    next += (needsAll ? present == every : holdsSeveral(present)) ? 1 : 0;
  }
  list_.resize(static_cast<size_t>(next - list_.data()));

  ByKeyword<uint64_t> regionsHolding{};
  for (size_t keyword = 0; keyword < keywords; ++keyword) {
    for (KeywordMask mask = 0; mask < tallies[0].size(); ++mask)
      regionsHolding[keyword] += (mask >> keyword % 8 & 1U) * tallies[keyword / 8][mask];
  }
  text_.emplace(index_.centers.size(), regionsHolding, keywords);
}

void Candidates::boundFlatRegions(const Job& job) {
  KeywordMask telling = 0;
  for (size_t keyword = 0; keyword < content_.keywordCount(); ++keyword)
    telling |= text_->tellsRegionsApart(static_cast<int>(keyword)) ? 1U << keyword : 0;
  const size_t grain = std::clamp<size_t>(list_.size() / 16, 32, 512);
  parallelFor(list_.size(), grain, [&](size_t begin, size_t end) {
    job.checkpoint();
    TwoHopBound twoHops(graph_, index_, content_, spokes_, *text_);
    for (Candidate& candidate : std::span(list_).subspan(begin, end - begin)) {
      const NodeId center = candidate.center;
      if ((candidate.present & telling) == 0) {
        candidate.bound = 0;
      } else if (index_.regions[center].isFlat != 0 && index_.radius <= 2) {
        candidate.bound = kSlack * (index_.radius == 1
                                        ? starBound(graph_, content_, *text_, center, index_.weightAt(center))
                                        : twoHops.of(center, candidate.present));
      }
    }
  });
}

void Candidates::boundOtherRegions(const Job& job) {
  // To score a region takes about as long as to follow this many edges for each of its nodes.
  constexpr double kStepsANode = 10;
  std::vector<NodeId> centers;
  double nodes = 0;
  for (const Candidate& candidate : list_) {
    if (!std::isinf(candidate.bound)) continue;
    centers.push_back(candidate.center);
    nodes += index_.regions[candidate.center].size;
  }
  constexpr double kNodesWorthABound = 20'000;
  if (nodes < kNodesWorthABound) return;
  const std::vector<double> bounds =
      closeness_.of(centers, {content_, spokes_, *text_, job}, kStepsANode * nodes);
  if (bounds.empty()) return;
  auto bound = bounds.begin();
  for (Candidate& candidate : list_) {
    if (std::isinf(candidate.bound)) candidate.bound = kSlack * *bound++;
  }
}

}  // namespace limno
