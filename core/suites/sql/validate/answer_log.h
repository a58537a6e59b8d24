#pragma once

#include <map>

#include "harness/suite.h"
#include "suites/sql/validate/validator.h"

namespace limno {

// The samples of one query on the same data. Each is saved at once with what is known, and revised when other
// answers or evidence change that.
class AnswerLog {
 public:
  AnswerLog(Validator validator, Recorder& recorder)
      : validator_(std::move(validator)), recorder_(recorder) {}

  void addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer);
  void addUnanswered(const Sample& sample);
  // Another figure of the same round. It shares the judgement of any answer that was added for that.
  void addAlongside(Sample sample);
  // As Validator::collectEvidence().
  void collectEvidence(const std::string& setup, EvidenceCollector& collector, bool othersWillFollow);

  // As it stands now; null if there is none.
  const Sample* find(const std::string& setup, Phase phase, int repetition) const;
  Validator& validator() { return validator_; }

 private:
  struct Entry {
    Sample sample;
    size_t place;
    std::optional<size_t> answer;  // by the validator's number
    std::vector<size_t> placesAlongside;
  };

  void reviseAll();

  Validator validator_;
  Recorder& recorder_;
  std::map<std::tuple<std::string, Phase, int>, Entry> entries_;
};

}  // namespace limno
