#pragma once

#include <vector>

#include "harness/samples/sample.h"
#include "suites/stream/messages.h"
#include "suites/stream/validate/mid_stream_check.h"

namespace limno {

// Once a stream has ended, FinalCheck compares a system's table and answers with the expected results.
class FinalCheck {
 public:
  FinalCheck(ExpectedEnd expected, Sample blank) : expected_(std::move(expected)), blank_(std::move(blank)) {}

  // Call this before judgeAnswer().
  void judgeTable(const LineorderState& found);
  void judgeAnswer(const std::string& query, const AnswerMessage& answer);

  // Takes over what was found for the answers in mid-stream.
  void addMidStream(std::map<std::string, MidStreamResult> results);

  Status status() const { return verdict_.status; }
  // Returns the stream's totals with the verdict applied, followed by the check's own samples.
  std::vector<Sample> samplesWith(std::vector<Sample> totals) const;

 private:
  void judgeMidStream(Sample& total) const;

  ExpectedEnd expected_;
  std::map<std::string, MidStreamResult> midStream_;
  Sample blank_;
  Judgement verdict_;
  std::vector<Sample> samples_;
};

}  // namespace limno
