#pragma once

#include <optional>

#include "search/ease/bounds/closeness_bound.h"
#include "search/ease/rank.h"
#include "search/ease/spread.h"

namespace limno {

// A Candidate is a region that qualifies.
struct Candidate {
  double bound;  // its score is at most this
  NodeId center;
  KeywordMask present;
};

// Candidates finds the regions that qualify for a query, and bounds their scores. It works in parallel. Reuse
// one object to reuse its memory.
class Candidates {
 public:
  Candidates(const Graph& graph, const RegionIndex& index, ScratchPool<ContentFinder>& finders)
      : graph_(graph),
        index_(index),
        content_(graph),
        spokes_(graph),
        spread_(graph),
        closeness_(graph, index, finders) {}

  void find(const RankQuery& query, const Job& job);

  // The functions below describe the last query. The caller may change the list.
  Buffer<Candidate>& list() { return list_; }
  const Content& content() const { return content_; }
  const Spokes& spokes() const { return spokes_; }
  const TextScore& text() const { return *text_; }

 private:
  void findForOneKeyword(const Job& job);
  void findForSeveral(bool needsAll, const Job& job);
  void boundFlatRegions(const Job& job);
  void boundOtherRegions(const Job& job);

  const Graph& graph_;
  const RegionIndex& index_;
  Content content_;
  Spokes spokes_;
  Spread spread_;
  ClosenessBound closeness_;
  std::optional<TextScore> text_;
  Buffer<Candidate> list_;
};

}  // namespace limno
