#include "tables/answers/tie_proof.h"

#include <algorithm>
#include <array>

#include "base/phrase.h"
#include "base/units.h"

namespace limno {

TieProof::TieProof(const std::string& sql, const ResultSet& answer, const AskEngine& ask,
                   const Tolerance& tolerance)
    : answerColumns_(answer.columns.size()) {
  const Ordering ordering = orderingOf(sql, answer.columns);
  if (ordering.offset > kMostTiedRows)
    throw NoEvidence(phrase("its OFFSET is no plain number up to {}", formatCount(kMostTiedRows)));
  answerBegin_ = ordering.offset;
  answerEnd_ = answerBegin_ + answer.rows.size();
  keys_ = ordering.keys;
  size_t columns = answerColumns_;
  for (SortKey& key : keys_) {
    if (!key.column) key.column = columns++;
  }
  // Most ties are short, and a small limit keeps the engine's sort cheap.
  constexpr uint64_t kFewRows = 100;
  for (const uint64_t beyond : {kFewRows, kMostTiedRows}) {
    const std::optional<std::string> widened = widenedQuery(sql, ordering, answerEnd_ + beyond);
    if (!widened) throw NoEvidence(phrase("an ORDER BY key is not selected, and can't be added"));
    result_ = ask(*widened);
    if (result_.columns.size() != columns || result_.rows.size() < answerEnd_)
      throw NoEvidence(phrase("the engine answers differently when it is asked for more rows"));
    const RowList rows = rowsOf(result_);
    const std::vector<Tie> ties = tiesIn(rows, {decidingKeys(keys_, rows, tolerance), false, tolerance});
    const size_t end = ties.empty() ? answerEnd_ : ties.back().end;
    lastTieGoesOn_ = end == answerEnd_ + beyond;
    result_.rows.resize(end);
    if (!lastTieGoesOn_) return;
  }
}

std::vector<TieProof::Tie> TieProof::tiesIn(RowSpan rows, const TieRule& rule) const {
  std::vector<Tie> ties;
  for (size_t begin = 0, end = 0; begin < answerEnd_; begin = end) {
    end = endOfTie(rows, begin, rule.keys, rule.tolerance);
    const bool splits = rule.splitsExactTies && rule.keys.size() < keys_.size() &&
                        isExactTie(rows.subspan(begin, end - begin), *rule.keys.back().column);
    for (size_t first = begin, last = begin; first < std::min(end, answerEnd_); first = last) {
      last = splits ? endOfTie(rows.first(end), first, keys_, rule.tolerance) : end;
      if (last > answerBegin_) ties.push_back({first, last});
    }
  }
  return ties;
}

TieProof::Finding TieProof::examineAgainst(RowSpan rows, const ResultSet& answer, const TieRule& rule) const {
  const RowList given = rowsOf(answer);
  for (const auto [begin, end] : tiesIn(rows, rule)) {
    const size_t first = std::max(begin, answerBegin_);
    const RowSpan part = RowSpan(given).subspan(first - answerBegin_, std::min(end, answerEnd_) - first);
    if (unmatchedRow(part, rows.subspan(begin, end - begin), rule.tolerance).empty()) continue;
    return lastTieGoesOn_ && end == rows.size() ? Finding::TooManyTies : Finding::Unlawful;
  }
  return Finding::Lawful;
}

// Tries the NULLs of this key, and of each later one, at either end.
bool TieProof::isLawfulWithNullsMoved(const RowList& rows, size_t key, const ResultSet& answer,
                                      const TieRule& rule) const {
  constexpr size_t kMostKeys = 8;
  if (key == std::min(keys_.size(), kMostKeys)) return examineAgainst(rows, answer, rule) == Finding::Lawful;
  if (isLawfulWithNullsMoved(rows, key + 1, answer, rule)) return true;
  return !keys_[key].placesNulls &&
         std::ranges::any_of(std::array{NullsAt::Front, NullsAt::Back}, [&](NullsAt end) {
           RowList moved = rows;
           moveNulls(moved, SortKeys(keys_).first(key + 1), end, rule.tolerance);
           return moved != rows && isLawfulWithNullsMoved(moved, key + 1, answer, rule);
         });
}

TieProof::Finding TieProof::examine(const ResultSet& answer, Author author,
                                    const Tolerance& tolerance) const {
  const RowList rows = rowsOf(result_);
  const TieRule rule{decidingKeys(keys_, rows, tolerance), author == Author::ThisEngine, tolerance};
  // Where the proof has just the answer's rows, the position of NULLs changes only their order.
  if (rows.size() > answer.rows.size()) return examineAgainst(rows, answer, rule);
  return isLawfulWithNullsMoved(rows, 0, answer, rule) ? Finding::Lawful : Finding::Unlawful;
}

bool TieProof::cutsThroughTie(const Tolerance& tolerance) const {
  const RowList rows = rowsOf(result_);
  std::vector<SortKey> everyColumn;
  everyColumn.reserve(answerColumns_);
  for (size_t column = 0; column < answerColumns_; ++column) everyColumn.push_back({column});
  return std::ranges::any_of(tiesIn(rows, {decidingKeys(keys_, rows, tolerance), true, tolerance}),
                             [&](Tie tie) {
                               const bool isCut = tie.begin < answerBegin_ || tie.end > answerEnd_;
                               return isCut && endOfTie(rows, tie.begin, everyColumn, tolerance) < tie.end;
                             });
}

bool TieProof::hasNullKey() const {
  return std::ranges::any_of(result_.rows, [&](const SqlRow& row) {
    return std::ranges::any_of(
        keys_, [&](const SortKey& key) { return !key.placesNulls && row[*key.column].isNull(); });
  });
}

}  // namespace limno
