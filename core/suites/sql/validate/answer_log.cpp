#include "suites/sql/validate/answer_log.h"

namespace limno {

void AnswerLog::addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer) {
  const size_t number = validator_.add(setup, sql, std::move(answer));
  reviseAll();
  sample.take(validator_.judgementOf(number));
  entries_[{sample.setup, sample.phase, sample.repetition}] = {sample, recorder_.add(sample), number};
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
