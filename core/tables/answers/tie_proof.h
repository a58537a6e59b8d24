#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "tables/answers/row_match.h"

namespace limno {

// An engine could not answer a follow-up query. This does not count against its measured answer.
class NoEvidence : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Runs a statement on the engine, untimed. Throws NoEvidence.
using AskEngine = std::function<ResultSet(const std::string& sql)>;

// Among rows with equal sort keys, an engine may return any, in any order. A proof holds what one engine
// returns when it is asked for all the keys, and for the rows beyond the LIMIT and the OFFSET. Those rows
// determine exactly which answers are valid.
class TieProof {
 public:
  static constexpr uint64_t kMostTiedRows = 100'000;

  enum class Finding : uint8_t { Lawful, TooManyTies, Unlawful };

  // `answer` must come from the engine that `ask` queries. Throws NoEvidence.
  TieProof(const std::string& sql, const ResultSet& answer, const AskEngine& ask, const Tolerance& tolerance);

  // examine() needs an answer with as many rows and columns as the one that the proof was made for. Another
  // engine may round differently, and so have ties where this engine has none, or the reverse.
  enum class Author : uint8_t { ThisEngine, Another };
  Finding examine(const ResultSet& answer, Author author, const Tolerance& tolerance) const;
  // Returns whether the LIMIT or the OFFSET cuts through rows that are tied and not all alike.
  bool cutsThroughTie(const Tolerance& tolerance) const;
  bool hasNullKey() const;
  const ResultSet& rows() const { return result_; }

 private:
  struct Tie {
    size_t begin;
    size_t end;
  };

  // Rows with equal `keys` are tied. With `splitsExactTies`, the later keys split an exact tie further.
  struct TieRule {
    SortKeys keys;
    bool splitsExactTies;
    const Tolerance& tolerance;
  };

  // Returns the ties that overlap the answer's rows.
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
