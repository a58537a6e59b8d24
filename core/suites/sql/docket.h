#pragma once

#include <map>

#include "suites/sql/referee.h"
#include "suites/suite.h"

namespace limno {

// The samples of one query on the same data. Each is saved at once with what is known, and revised when other
// set-ups' answers change that.
class Docket {
 public:
  Docket(std::optional<ResultSet> expected, double tolerance, Recorder& recorder);

  void addAnswered(Sample sample, const Setup& setup, const std::string& sql, ResultSet answer);
  void addUnanswered(const Sample& sample);
  // Another figure of the same round. It shares the judgement of any answer that was added for that.
  void addAlongside(Sample sample);

  // As it stands now; null if there is none.
  const Sample* find(const std::string& setup, Phase phase, int repetition) const;
  const SqlReferee& referee() const { return referee_; }

 private:
  struct Entry {
    Sample sample;
    size_t place;
    std::optional<size_t> camp;
    std::vector<size_t> placesAlongside;
  };

  void revise(Entry& entry, const Judgement& judgement);

  SqlReferee referee_;
  Recorder& recorder_;
  std::map<std::tuple<std::string, Phase, int>, Entry> entries_;
};

}  // namespace limno
