#include "suites/sql/docket.h"

namespace limno {

Docket::Docket(std::optional<ResultSet> expected, double tolerance, Recorder& recorder)
    : referee_(std::move(expected), tolerance), recorder_(recorder) {}

void Docket::addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer) {
  const size_t camp = referee_.admit(setup, sql, std::move(answer));
  for (auto& [key, entry] : entries_) {
    if (entry.camp) revise(entry, referee_.judgementOf(*entry.camp));
  }
  sample.take(referee_.judgementOf(camp));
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
  sample.take(referee_.judgementOf(entry->second.camp.value()));
  entry->second.placesAlongside.push_back(recorder_.add(sample));
}

void Docket::revise(Entry& entry, const Judgement& judgement) {
  if (judgement == Judgement{entry.sample.status, entry.sample.checkedBy, entry.sample.detail}) return;
  entry.sample.take(judgement);
  recorder_.revise(entry.place, judgement);
  for (const size_t place : entry.placesAlongside) recorder_.revise(place, judgement);
}

const Sample* Docket::find(const std::string& setup, Phase phase, int repetition) const {
  const auto entry = entries_.find({setup, phase, repetition});
  return entry == entries_.end() ? nullptr : &entry->second.sample;
}

}  // namespace limno
