#include "suites/sql/docket.h"

namespace limno {

void Docket::addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer) {
  const size_t camp = referee_.admit(setup, sql, std::move(answer));
  judgements_.resize(std::max(judgements_.size(), camp + 1));
  for (size_t other = 0; other < judgements_.size(); ++other) {
    const Judgement judgement = referee_.judgementOf(other);
    if (judgement == judgements_[other]) continue;
    judgements_[other] = judgement;
    for (auto& [key, entry] : entries_) {
      if (entry.camp != other) continue;
      entry.sample.take(judgement);
      recorder_.revise(entry.place, judgement);
      for (const size_t place : entry.placesAlongside) recorder_.revise(place, judgement);
    }
  }
  sample.take(judgements_[camp]);
  entries_[{sample.setup, sample.phase, sample.repetition}] = {sample, recorder_.add(sample), camp};
}

void Docket::addUnanswered(const Sample& sample) {
  entries_[{sample.setup, sample.phase, sample.repetition}] = {sample, recorder_.add(sample)};
}

void Docket::addAlongside(Sample sample) {
  const auto entry = entries_.find({sample.setup, sample.phase, sample.repetition});
  if (entry == entries_.end() || sample.status == Status::Unsupported) {
    recorder_.add(sample);
    return;
  }
  sample.take(judgements_.at(entry->second.camp.value()));
  entry->second.placesAlongside.push_back(recorder_.add(sample));
}

const Sample* Docket::find(const std::string& setup, Phase phase, int repetition) const {
  const auto entry = entries_.find({setup, phase, repetition});
  return entry == entries_.end() ? nullptr : &entry->second.sample;
}

}  // namespace limno
