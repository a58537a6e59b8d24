#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "tables/answers/row_match.h"

namespace limno {

// An engine could not answer a further question about a query, which is no fault of its measured answer.
class NoEvidence : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Runs a statement on the engine, untimed. Throws NoEvidence.
using AskEngine = std::function<ResultSet(const std::string& sql)>;

// Among rows with equal sort keys, an engine may give any, in any order. A proof holds what one engine says
// when it is asked for all the keys, and for the rows beyond the LIMIT and the OFFSET. From that follows
// exactly which answers are lawful.
class TieProof {
 public:
  static constexpr uint64_t kMostTiedRows = 100'000;

  enum class Finding : uint8_t { Lawful, TooManyTies, Unlawful };

  // The answer is the engine's own to this query. Throws NoEvidence.
  TieProof(const std::string& sql, const ResultSet& answer, const AskEngine& ask, const Tolerance& tolerance);

  // The answer must have as many rows and columns as the one that the proof was made for.
  // Another's numbers may be rounded differently, and so be tied where this engine's are not, or the reverse.
  enum class Author : uint8_t { ThisEngine, Another };
  Finding examine(const ResultSet& answer, Author author, const Tolerance& tolerance) const;
  // Whether the LIMIT or the OFFSET cuts through rows that are tied and not all alike.
  bool cutsThroughTie(const Tolerance& tolerance) const;
  bool hasNullKey() const;
  const ResultSet& rows() const { return result_; }

 private:
  struct Tie {
    size_t begin;
    size_t end;
  };

  // The keys decide what a tie is. With `splitsExactTies`, the later keys decide too within an exact one.
  struct TieRule {
    SortKeys keys;
    bool splitsExactTies;
    const Tolerance& tolerance;
  };

  // Those that reach into the answer.
  std::vector<Tie> tiesIn(RowSpan rows, const TieRule& rule) const;
  Finding examineAgainst(RowSpan rows, const ResultSet& answer, const TieRule& rule) const;
  bool isLawfulWithNullsMoved(const RowList& rows, size_t key, const ResultSet& answer,
                              const TieRule& rule) const;

  ResultSet result_;  // from the first row to the end of the last tie that reaches into the answer
  std::vector<SortKey> keys_;
  size_t answerColumns_;
  size_t answerBegin_ = 0;
  size_t answerEnd_ = 0;
  bool lastTieGoesOn_ = false;
};

}  // namespace limno
