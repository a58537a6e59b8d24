#pragma once

#include <functional>
#include <map>

#include "harness/suite.h"
#include "suites/sql/validate/validator.h"

namespace limno {

// AnswerLog records the samples of one query on the same data. Each is saved at once with its judgement so
// far, and is revised when other answers or evidence change that judgement.
class AnswerLog {
 public:
  AnswerLog(Validator validator, Recorder& recorder)
      : validator_(std::move(validator)), recorder_(recorder) {}

  void addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer);
  // `readRows` is called only if no earlier answer had that AnswerDigest.
  void addAnswered(Sample sample, const Setup& setup, const std::string& sql, uint64_t digest,
                   const std::function<ResultSet()>& readRows);
  // Has the answer judged without a sample of its own, and returns the validator's number for it.
  size_t judge(const Setup& setup, const std::string& sql, uint64_t digest,
               const std::function<ResultSet()>& readRows);
  std::vector<uint64_t> knownDigests() const;
  void addUnanswered(const Sample& sample);
  // Adds another figure of the same round. It shares the judgement of that round's answer, if there is one.
  void addAlongside(Sample sample);
  // Calls Validator::collectEvidence(), and then revises the recorded samples.
  void collectEvidence(const std::string& setup, EvidenceCollector& collector, bool othersWillFollow);

  // Returns the sample with its current judgement, or null if there is none.
  const Sample* find(const std::string& setup, Phase phase, int repetition) const;
  Validator& validator() { return validator_; }

 private:
  struct Entry {
    Sample sample;
    size_t place;
    std::optional<size_t> answer;  // by the validator's number
    std::vector<size_t> placesAlongside;
  };

  void addNumbered(Sample sample, size_t answer);
  void reviseAll();

  Validator validator_;
  Recorder& recorder_;
  std::map<std::tuple<std::string, Phase, int>, Entry> entries_;
  std::map<uint64_t, size_t> answersByDigest_;
};

}  // namespace limno
