#pragma once

#include <cstdint>

#include "harness/engine_error.h"
#include "tables/answers/result_set.h"

// An answer is held whole so that it can be checked, and a query may have endless rows.
namespace limno {

constexpr uint64_t kMostAnswerRows = 5'000'000;
constexpr uint64_t kMostAnswerValues = 20'000'000;
constexpr uint64_t kMostAnswerBytes = 256'000'000;

class AnswerTooLarge : public EngineError {
 public:
  AnswerTooLarge();
};

// Follows an answer as its rows come.
class AnswerSize {
 public:
  // Throws AnswerTooLarge.
  void add(const SqlRow& row);

 private:
  uint64_t rows_ = 0;
  uint64_t values_ = 0;
  uint64_t bytes_ = 0;
};

}  // namespace limno
