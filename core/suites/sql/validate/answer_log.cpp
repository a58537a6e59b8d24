#include "suites/sql/validate/answer_log.h"

namespace limno {

void AnswerLog::addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer) {
  const size_t number = validator_.add(setup, sql, std::move(answer));
  reviseAll();
  addNumbered(std::move(sample), number);
}

void AnswerLog::addAnswered(Sample sample, const Setup& setup, const std::string& sql, uint64_t digest,
                            const std::function<ResultSet()>& readRows) {
  addNumbered(std::move(sample), judge(setup, sql, digest, readRows));
}

size_t AnswerLog::judge(const Setup& setup, const std::string& sql, uint64_t digest,
                        const std::function<ResultSet()>& readRows) {
  if (answersByDigest_.contains(digest)) {
    validator_.addAgain(setup, sql, answersByDigest_.at(digest));
  } else {
    answersByDigest_.emplace(digest, validator_.add(setup, sql, readRows()));
  }
  reviseAll();
  return answersByDigest_.at(digest);
}

std::vector<uint64_t> AnswerLog::knownDigests() const {
  std::vector<uint64_t> digests;
  digests.reserve(answersByDigest_.size());
  for (const auto& [digest, number] : answersByDigest_) digests.push_back(digest);
  return digests;
}

void AnswerLog::addNumbered(Sample sample, size_t answer) {
  sample.take(validator_.judgementOf(answer));
  entries_[{sample.setup, sample.phase, sample.repetition}] = {sample, recorder_.add(sample), answer};
}

void AnswerLog::addUnanswered(const Sample& sample) {
  entries_[{sample.setup, sample.phase, sample.repetition}] = {sample, recorder_.add(sample)};
}

void AnswerLog::addAlongside(Sample sample) {
  const auto entry = entries_.find({sample.setup, sample.phase, sample.repetition});
  if (entry == entries_.end() || sample.status == Status::Unsupported) {
    recorder_.add(sample);
    return;
  }
  sample.take(validator_.judgementOf(entry->second.answer.value()));
  entry->second.placesAlongside.push_back(recorder_.add(sample));
}

void AnswerLog::collectEvidence(const std::string& setup, EvidenceCollector& collector,
                                bool othersWillFollow) {
  validator_.collectEvidence(setup, collector, othersWillFollow);
  reviseAll();
}

void AnswerLog::reviseAll() {
  for (auto& [key, entry] : entries_) {
    if (!entry.answer) continue;
    const Judgement& judgement = validator_.judgementOf(*entry.answer);
    if (judgement == Judgement{entry.sample.status, entry.sample.checkedBy, entry.sample.detail}) continue;
    entry.sample.take(judgement);
    recorder_.revise(entry.place, judgement);
    for (const size_t place : entry.placesAlongside) recorder_.revise(place, judgement);
  }
}

const Sample* AnswerLog::find(const std::string& setup, Phase phase, int repetition) const {
  const auto entry = entries_.find({setup, phase, repetition});
  return entry == entries_.end() ? nullptr : &entry->second.sample;
}

}  // namespace limno
