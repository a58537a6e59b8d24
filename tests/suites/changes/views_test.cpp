#include "capabilities/table_state.h"
#include "harness/samples/rounds.h"
#include "report/charts/scale_charts.h"
#include "report/compare/comparison.h"
#include "report/suite_views.h"
#include "report/verdict.h"
#include "suites/changes/metrics.h"
#include "suites/changes/views/write_sections.h"
#include "support/files.h"
#include "support/made_up_writes.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Sample& sampleOf(RecordedRun& run, const std::string& setup, const std::string& step,
                 const std::string& metric) {
  return *std::ranges::find_if(run.samples, [&](const Sample& sample) {
    return sample.setup == setup && sample.step == step && sample.metric == metric;
  });
}

TEST(ChangesReport, NamesTheBestAndTheLastAndWhatIsNotClear) {
  const RecordedRun once = madeUpWrites({{"a", 1}, {"b", 1.02}, {"c", 3}});
  EXPECT_THAT(verdictOf(analyze(once)),
              testing::IsSupersetOf({HasSubstr("from 1 s to 3 s, but a ranking takes three trials"),
                                     HasSubstr("Size after the last round: a is best")}));
  RecordedRun thrice = once;
  for (const int trial : {2, 3}) {
    for (const Sample& sample : once.samples)
      thrice.samples.push_back(inRound(sample, {sample.phase, trial, trial}));
  }
  const Analysis run = analyze(thrice);
  EXPECT_THAT(verdictOf(run),
              testing::IsSupersetOf({HasSubstr("right count and checksum (63 measured)"),
                                     HasSubstr("Bulk writes at 1,000 rows: a is best (1 s), but not "
                                               "clearly ahead of b. c is last, at 3×.")}));
  EXPECT_THAT(writeSection(run, 1000, WritePart::Ranking).table.rows.at(2), Contains("3 s (3.0×)"));
}

TEST(ChangesReport, SaysWhatCompactionWinsBack) {
  const Section section = writeSection(analyze(madeUpWrites({{"a", 1}})), 1000, WritePart::WholeRows);
  EXPECT_THAT(section.table.rows.at(0), ElementsAre("a", "1 s", "1 kB", "500 ms → 1.50 s → 500 ms",
                                                    "500 ms → 1.50 s → 500 ms", "1 s, 1 kB", "1", "ok"));
  // Round 0 is the first insert, which is no round of changes.
  EXPECT_EQ(section.charts.at(0).series.at(0).points.front().x, 1);
  std::vector<double> scans;
  for (const Series& series : section.charts.at(1).series) {
    for (const ChartPoint& point : series.points) scans.push_back(point.y);
  }
  EXPECT_THAT(scans, ElementsAre(0.5, 1, 1.5, 1.5, 0.5));
}

TEST(ChangesReport, ACompactionThatWroteNothingRepaysNothing) {
  RecordedRun made = madeUpWrites({{"a", 1}});
  sampleOf(made, "a", kCompactStep, kBytesWritten).value = 0;
  const std::vector<std::string> row =
      writeSection(analyze(made), 1000, WritePart::WholeRows).table.rows.at(0);
  EXPECT_EQ(row.at(5), "none needed");
  EXPECT_EQ(row.at(6), "");
}

TEST(ChangesReport, AWrongStateBarsASetUpAndATimeoutOnlyItsColumn) {
  RecordedRun made = madeUpWrites({{"a", 1}, {"b", 2}, {"c", 3}});
  sampleOf(made, "a", kCompactStep, "time").take({Status::Wrong, kByChecksum, "2 rows"});
  sampleOf(made, "b", kUpdateStep, kScanTime).take({Status::Timeout, kUnchecked, "too long"});
  sampleOf(made, "b", kUpdateStep, "time").checkedBy = kUnchecked;
  const Analysis run = analyze(made);
  const Table ranking = writeSection(run, 1000, WritePart::Ranking).table;
  EXPECT_THAT(ranking.rows.at(0), Contains("wrong").Times(7));
  EXPECT_THAT(ranking.rows.at(1), testing::IsSupersetOf({"timeout", "2 s (1.0×)"}));
  EXPECT_EQ(ranking.rows.at(2).at(1), "3 s (1.0×)");
  EXPECT_THAT(problemsOf(run), ElementsAre("Update 10% · b, scan after it at scale 1,000: timeout: too long",
                                           "Compaction, whole rows · a at scale 1,000: wrong: 2 rows"));
}

TEST(ChangesReport, ShowsGrowthOverSeveralSizesAndAnyPartOfARun) {
  RecordedRun made = madeUpWrites({{"a", 1}, {"b", 2}});
  for (Sample sample : madeUpWrites({{"a", 10}, {"b", 20}}).samples) {
    sample.scale = 10'000;
    made.samples.push_back(sample);
  }
  EXPECT_EQ(scaleCharts(analyze(made)).at(1).series.at(0).name, "Update 10% · a (exponent 1.00)");
  EXPECT_EQ(compareRuns(analyze(made), analyze(made)).regressions(), 0);
  for (; !made.samples.empty(); made.samples.pop_back()) {
    const Analysis part = analyze(made);
    ASSERT_EQ(viewsOf(part.record).liveCharts(part).size(), 4);
    for (const Section& section : writeSections(part))
      ASSERT_EQ(section.table.rows.front().size(), section.table.columns.size());
  }
}

}  // namespace
}  // namespace limno
