#pragma once

#include <string>
#include <vector>

#include "suites/sql/validate/evidence.h"

namespace limno {

// Answered holds an answer to one query, with all that is known of the set-ups that gave it.
struct Answered {
  ResultSet rows;
  std::string sql;
  Ordering ordering;
  std::vector<const Evidence*> evidence;
  bool isExpected = false;
};

// An AnswerComparison says whether two answers agree, and how they differ.
struct AnswerComparison {
  enum class Outcome : uint8_t {
    Same,
    SameButForTies,  // They differ, but both are proved lawful.
    Undecided,       // They differ only where ties could be, which could not be proved.
    Different
  };

  Outcome outcome = Outcome::Same;
  std::string difference;
  // This says why the outcome is undecided, or what lawful cause may explain the difference. It may be empty.
  std::string cause;

  bool agrees() const { return outcome == Outcome::Same || outcome == Outcome::SameButForTies; }
};

// The order of both SQL texts must hold, so that an override can't loosen the check by dropping ORDER BY.
std::string strictDifference(const Answered& answer, const Answered& other, const Tolerance& tolerance);

AnswerComparison compareAnswers(const Answered& answer, const Answered& other, const Tolerance& tolerance);

// Names the points on which the dialects of the two answers' set-ups differ and the query depends.
std::string dialectsBetween(const Answered& answer, const Answered& other);

}  // namespace limno
