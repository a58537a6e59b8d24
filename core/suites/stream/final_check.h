#pragma once

#include <vector>

#include "harness/samples/sample.h"
#include "suites/stream/messages.h"

namespace limno {

// Holds a system's table and answers, once a stream has ended, against what the generator expects.
class FinalCheck {
 public:
  FinalCheck(ExpectedEnd expected, Sample blank) : expected_(std::move(expected)), blank_(std::move(blank)) {}

  // The table first.
  void judgeTable(const LineorderState& found);
  void judgeAnswer(const std::string& query, const AnswerMessage& answer);

  Status status() const { return verdict_.status; }
  // The stream's own with the verdict on them, and then those of the check.
  std::vector<Sample> samplesWith(std::vector<Sample> totals) const;

 private:
  ExpectedEnd expected_;
  Sample blank_;
  Judgement verdict_;
  std::vector<Sample> samples_;
};

}  // namespace limno
