#include "harness/samples/statistics.h"

#include <algorithm>
#include <numeric>

#include "base/random.h"
#include "harness/samples/summary.h"
#include "support/files.h"
#include "support/made_up_runs.h"

namespace limno {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;
using testing::FieldsAre;

TEST(Statistics, MedianAndItsInterval) {
  EXPECT_THAT(estimateMedian({3}), FieldsAre(3, 3, 3));
  EXPECT_THAT(estimateMedian({5, 1, 100, 2, 4}), FieldsAre(4, 1, 100));
  EXPECT_EQ(estimateMedian({4, 1, 2, 3}).value, 2.5);
  EXPECT_THAT(estimateRatio({6, 6}, {3, 3, 3}), FieldsAre(2, 2, 2));
}

TEST(Statistics, IntervalIsThatOfAPlainBootstrap) {
  Random random(1);
  for (const size_t n : {10, 51, 400}) {
    std::vector<double> values(n);
    std::iota(values.begin(), values.end(), 0);
    std::vector<double> medians(2000);
    for (double& middle : medians) {
      std::vector<double> resample(n);
      for (double& value : resample) value = values[random.below(n)];
      middle = median(resample);
    }
    std::ranges::sort(medians);
    const double width = quantile(medians, 0.975) - quantile(medians, 0.025);
    EXPECT_NEAR(estimateMedian(values).low, quantile(medians, 0.025), width / 10) << n;
    EXPECT_NEAR(estimateMedian(values).high, quantile(medians, 0.975), width / 10) << n;
  }
}

TEST(Statistics, P99NeedsAHundredValues) {
  std::vector<double> values(101);
  std::iota(values.begin(), values.end(), 0);
  EXPECT_EQ(percentile99(values), 99.0);
  EXPECT_EQ(percentile99(std::span(values).first(99)), std::nullopt);
}

TEST(Statistics, FitsAPowerLaw) {
  EXPECT_THAT(fitPowerLaw(std::vector<double>{1, 4, 16, 9}, std::vector<double>{3, 24, 192, 0}),
              testing::Optional(FieldsAre(testing::DoubleNear(3, 1e-12), DoubleEq(1.5))));
  EXPECT_FALSE(fitPowerLaw(std::vector<double>{2, 2}, std::vector<double>{3, 4}));
}

TEST(Summary, FlagsAnOutlierButCountsIt) {
  std::vector<Sample> samples;
  for (const double value : {1.0, 1.1, 50.0, 0.9, 1.0, 1.05})
    samples.push_back({.value = value, .checkedBy = "a"});
  const SummaryRow row = summarize(samples).at(0);
  EXPECT_THAT(row.outliers, ElementsAre(2));
  EXPECT_EQ(row.n, 6U);
  EXPECT_EQ(row.max, 50);
}

TEST(Summary, KeepsWarmupsApartAndTakesTheGravestStatus) {
  const Summary rows = summarize({{.phase = Phase::Warmup, .value = 9},
                                  {.value = 1, .checkedBy = "a"},
                                  {.status = Status::Timeout},
                                  {.value = 0.1, .status = Status::Wrong, .checkedBy = "a"},
                                  {.value = 3, .checkedBy = kUnchecked}});
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[1].status, Status::Wrong);
  EXPECT_FALSE(rows[1].isUsable());
  EXPECT_EQ(rows[1].median.value, 2);
  EXPECT_EQ(rows[1].checkedBy, "a + unchecked");
}

}  // namespace
}  // namespace limno
