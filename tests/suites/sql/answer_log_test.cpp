#include "suites/sql/validate/answer_log.h"

#include "harness/samples/rounds.h"
#include "suites/sql/metrics.h"
#include "support/sql_runs.h"

namespace limno {
namespace {

class KeptSamples : public Recorder {
 public:
  size_t add(const Sample& sample) override {
    samples.push_back(sample);
    return samples.size() - 1;
  }
  void revise(size_t place, const Judgement& judgement) override { samples.at(place).take(judgement); }
  void warn(const std::string& /*warning*/) override {}
  void addConditions(const Properties& /*conditions*/) override {}
  void addEnvironment(const Properties& /*facts*/) override {}

  std::vector<Sample> samples;
};

TEST(AnswerLog, ASizeIsDisputedWithItsLoad) {
  KeptSamples kept;
  AnswerLog log(Validator({}, {}), kept);
  for (const auto& [engine, rows] : {std::pair{"duckdb", "[[1]]"}, {"spark", "[[2]]"}}) {
    const Sample load = timeSample({engine, engine}, 1, kLoadStep);
    log.addAnswered(load, {engine, engine}, "", rowsFrom(rows));
    log.addAlongside(withBytes(load, "size", 10));
  }
  EXPECT_THAT(kept.samples, testing::Contains(testing::Field(&Sample::status, Status::Disputed)).Times(4));
}

}  // namespace
}  // namespace limno
