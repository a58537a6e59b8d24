#include "capabilities/answer_size.h"

#include "base/units.h"

namespace limno {

AnswerTooLarge::AnswerTooLarge()
    : EngineError(phrase(
          "answer too large: Limno takes at most {} rows, {} values and {}; add a LIMIT, or aggregate",
          formatCount(kMostAnswerRows), formatCount(kMostAnswerValues), formatBytes(kMostAnswerBytes))) {}

void AnswerSize::add(const SqlRow& row) {
  values_ += row.size();
  for (const SqlValue& value : row) bytes_ += value.text.size();
  if (++rows_ > kMostAnswerRows || values_ > kMostAnswerValues || bytes_ > kMostAnswerBytes)
    throw AnswerTooLarge();
}

}  // namespace limno
