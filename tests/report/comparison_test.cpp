#include "report/compare/comparison.h"

#include "support/files.h"
#include "support/made_up_runs.h"

namespace limno {
namespace {

using testing::HasSubstr;

Comparison compared(RecordedRun base, RecordedRun current, double percent = 10) {
  return compareRuns(analyze(std::move(base)), analyze(std::move(current)), percent);
}

TEST(Gate, PassesNoiseAndFailsATwentyPercentSlowdown) {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    const RecordedRun base = madeUpRun({.seed = seed, .noise = 0.05});
    EXPECT_EQ(compared(base, madeUpRun({.seed = seed + 100, .noise = 0.05}), 0).regressions(), 0U) << seed;
    EXPECT_EQ(compared(base, madeUpRun({.seed = seed + 100, .noise = 0.25})).regressions(), 0U) << seed;
    EXPECT_EQ(compared(base, madeUpRun({.seed = seed + 100, .noise = 0.05, .slowdown = 1.2})).regressions(),
              3U)
        << seed;
  }
}

TEST(Gate, NeedsTheThresholdAndTheNoiseFloor) {
  const Comparison belowThreshold = compared(madeUpRun(), madeUpRun({.slowdown = 1.2}), 25);
  EXPECT_EQ(belowThreshold.count(Outcome::Worse), 3U);
  EXPECT_EQ(belowThreshold.regressions(), 0U);
  EXPECT_EQ(compared(madeUpRun(), madeUpRun({.slowdown = 1.04}), 1).regressions(), 0U);
  EXPECT_EQ(compared(madeUpRun({.slowdown = 1e-4}), madeUpRun({.slowdown = 2e-4})).regressions(), 0U);
  EXPECT_EQ(compared(madeUpRun(), madeUpRun({.slowdown = 0.5})).count(Outcome::Better), 3U);
}

TEST(Gate, TellsADriftingMachineFromARegression) {
  const auto regressions = [](const std::map<double, double>& queryFactors, double buildingFactor) {
    RecordedRun run = madeUpRun();
    for (Sample& sample : run.samples) {
      if (sample.step == "rank") *sample.value *= queryFactors.at(sample.scale);
      if (sample.step == "index" && sample.unit == "s" && sample.scale == 1000)
        *sample.value *= buildingFactor;
    }
    return compared(madeUpRun(), run).regressions();
  };
  EXPECT_EQ(regressions({{1000, 1}, {2000, 1.3}, {4000, 1}}, 1), 1U);
  EXPECT_EQ(regressions({{1000, 1}, {2000, 1.3}, {4000, 1.3}}, 1), 2U);
  EXPECT_EQ(regressions({{1000, 1}, {2000, 1.2}, {4000, 1.5}}, 1), 2U);
  EXPECT_EQ(regressions({{1000, 1}, {2000, 1.3}, {4000, 1}}, 0.75), 1U);
  EXPECT_EQ(regressions({{1000, 0.85}, {2000, 1.3}, {4000, 1}}, 0.8), 0U);
  EXPECT_EQ(regressions({{1000, 0.1}, {2000, 1.8}, {4000, 1}}, 0.1), 1U);
}

TEST(Gate, DoesNotJudgeTimesWithoutAnInterval) {
  const Comparison comparison = compared(madeUpRun(), madeUpRun({.slowdown = 2, .repetitions = 1}));
  EXPECT_EQ(comparison.count(Outcome::TooFewRepetitions), 6U);
  EXPECT_EQ(comparison.regressions(), 0U);
  EXPECT_THAT(comparison.differences,
              testing::ElementsAre(testing::FieldsAre("Plan: repetitions", "5", "1")));
}

TEST(Gate, FailsAStepThatNewlyBreaksOrGoesMissing) {
  for (const Status status : {Status::Failed, Status::Timeout, Status::Wrong}) {
    RecordedRun broken = madeUpRun();
    broken.samples[1].status = status;
    EXPECT_EQ(compared(madeUpRun(), broken).regressions(), 1U);
    EXPECT_EQ(compared(broken, broken).regressions(), 0U);
    EXPECT_EQ(compared(broken, madeUpRun()).count(Outcome::Mended), 1U);
  }
  RecordedRun shorter = madeUpRun();
  std::erase_if(shorter.samples, [](const Sample& sample) { return sample.scale == 4000; });
  shorter.record.conditions.erase("data at 4000");
  EXPECT_EQ(compared(madeUpRun(), shorter).count(Outcome::Missing), 3U);
  EXPECT_EQ(compared(madeUpRun(), shorter).regressions(), 3U);
  EXPECT_EQ(compared(shorter, madeUpRun()).regressions(), 0U);
}

TEST(Gate, RefusesOtherDataQueriesOrAnswers) {
  const auto refusal = [](const Properties& conditions) {
    RecordedRun other = madeUpRun({.id = 2});
    other.record.conditions = conditions;
    return inputErrorOf([&] { compared(madeUpRun(), other); });
  };
  EXPECT_EQ(refusal({{"data at 2000", "x"}}),
            "Run 1 and Run 2 can't be compared: they ran on different data (data at 2000)");
  EXPECT_THAT(refusal({{"data at 77", "d"}}), HasSubstr("no scale in common"));
  EXPECT_THAT(refusal({{"queries single at 1000", "x"}}), HasSubstr("different queries"));
  EXPECT_THAT(refusal({{"queries other at 1000", "q"}}), HasSubstr("no group in common"));
  EXPECT_THAT(refusal({{"radius", "1"}}), HasSubstr("radius: 2 and 1"));
}

}  // namespace
}  // namespace limno
