#include "report/charts/heat_map.h"
#include "report/charts/scale_charts.h"
#include "report/compare/comparison.h"
#include "report/ranking_views.h"
#include "report/verdict.h"
#include "suites/keyword/views/concurrency_views.h"
#include "support/files.h"
#include "support/made_up_runs.h"

namespace limno {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> placesOf(const Ranking& ranking) {
  std::vector<std::string> places;
  places.reserve(ranking.standings.size());
  for (const Standing& standing : ranking.standings)
    places.push_back(
        standing.setup + " " +
        (standing.status == Status::Ok ? std::to_string(standing.place) : statusName(standing.status)));
  return places;
}

Sample& sampleOf(RecordedRun& run, const std::string& setup, double scale) {
  return *std::ranges::find_if(run.samples, [&](const Sample& sample) {
    return sample.setup == setup && sample.scale == scale && sample.queryNumber == 2;
  });
}

TEST(Ranking, GoesByTheGeometricMeanOfRatios) {
  const Analysis run = analyze(madeUpComparison({{"a", 8}, {"b", 1}, {"c", 1.01}}, 0.02));
  const std::vector<Ranking> rankings = rankingsAt(run, 4000);
  ASSERT_EQ(rankings.size(), 1U);
  EXPECT_THAT(placesOf(rankings[0]), testing::UnorderedElementsAre("b 1", "c 1", "a 3"));
  const Estimate ratio = rankings[0].standings[2].toFirst.estimate();
  EXPECT_NEAR(ratio.value, 8, 0.2);
  EXPECT_TRUE(ratio.low < ratio.value && ratio.value < ratio.high && ratio.high < 8.4);
  EXPECT_THAT(rankingTable(run, 4000, rankings).rows[2],
              testing::IsSupersetOf({"rank", "3", "a", "400 kB", "on disk, over a socket", "all checked"}));
  EXPECT_THAT(verdictOf(run), testing::Contains(HasSubstr("a takes 7.")));
  EXPECT_TRUE(rankingsAt(analyze(madeUpRun()), 4000).empty());
}

TEST(Ranking, ClaimsNoFullCheckOfAnswersThatWereCheckedOnASample) {
  RecordedRun recorded = madeUpComparison({{"a", 8}, {"b", 1}}, 0.02);
  EXPECT_THAT(trustSentence(analyze(recorded)), HasSubstr("Every answer was checked and is right"));
  for (Sample& sample : recorded.samples) {
    if (sample.setup == "a") sample.checkedBy = "plain scorer on a sample";
  }
  const Analysis run = analyze(recorded);
  EXPECT_THAT(trustSentence(run), HasSubstr("only a sample of the regions"));
  const Table table = rankingTable(run, 4000, rankingsAt(run, 4000));
  EXPECT_THAT(table.rows[0], testing::Contains("all checked"));
  EXPECT_THAT(table.rows[1], testing::Contains("checked on a sample"));
}

TEST(Ranking, DoesNotChainSharedPlaces) {
  EXPECT_THAT(
      placesOf(rankingsAt(analyze(madeUpComparison({{"a", 1}, {"b", 1.04}, {"c", 1.08}, {"d", 1.12}})), 4000)
                   .at(0)),
      ElementsAre("a 1", "b 1", "c 3", "d 3"));
}

// Each query is a group of its own, and `b` is twice as fast on the first but eight times slower on the
// others.
RecordedRun withDifferingQueries() {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 8}}, 0.01);
  for (Sample& sample : run.samples) {
    if (sample.queryNumber > 0) sample.group = fmt::format("q{}", sample.queryNumber);
    if (sample.setup == "b" && sample.queryNumber == 1) *sample.value /= 16;
  }
  return run;
}

TEST(Ranking, TakesTheQueriesAsTheWorkloadAndSaysWhoWinsWhich) {
  const Analysis run = analyze(withDifferingQueries());
  const Ranking ranking = rankingsAt(run, 4000).at(0);
  EXPECT_THAT(placesOf(ranking), ElementsAre("a 1", "b 2"));
  const Estimate ratio = ranking.standings[1].toFirst.estimate();
  EXPECT_TRUE(ratio.low > 3.9 && ratio.high < 4.1);
  EXPECT_THAT(verdictOf(run), testing::IsSupersetOf(
                                  {"a is clearly fastest on q2, q3 and q4.", "b is clearly fastest on q1."}));
}

TEST(Ranking, HeedsWeights) {
  RecordedRun run = withDifferingQueries();
  for (Sample& sample : run.samples) sample.facts[kWeightFact] = sample.queryNumber == 1 ? 100 : 1;
  EXPECT_THAT(placesOf(rankingsAt(analyze(run), 4000).at(0)), ElementsAre("b 1", "a 2"));
}

TEST(Ranking, NeedsThreeTrials) {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 8}});
  for (Sample& sample : run.samples) sample.trial = std::min(sample.trial, 2);
  EXPECT_THAT(placesOf(rankingsAt(analyze(run), 4000).at(0)), ElementsAre("a 0", "b 0"));
  EXPECT_THAT(verdictOf(analyze(run)).back(), HasSubstr("took 8× as long, but a ranking takes three trials"));
}

TEST(Ranking, SaysEqualOrTooNoisy) {
  EXPECT_THAT(verdictOf(analyze(madeUpComparison({{"a", 1}, {"b", 1.025}}))).back(),
              HasSubstr("is equal to it within 3%"));
  EXPECT_THAT(verdictOf(analyze(madeUpComparison({{"a", 1}, {"b", 1}}, 0.5))).back(),
              testing::ContainsRegex("too noisy to tell from it, at .* turns would settle that"));
}

TEST(Ranking, ComparesASetupThatTimedOutOnItsOtherQueries) {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 2}});
  sampleOf(run, "b", 4000).status = Status::Timeout;
  EXPECT_THAT(verdictOf(analyze(run)).back(), HasSubstr("On 3 of the 4 queries, it takes 2× as long as a"));
}

TEST(Ranking, BarsAWrongAnswerAtAnyScaleAndATimeoutAtItsOwn) {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 2}, {"c", 3}, {"d", 4}});
  sampleOf(run, "a", 1000).status = Status::Wrong;
  sampleOf(run, "b", 4000).status = Status::Timeout;
  std::erase_if(run.samples, [](const Sample& sample) {
    return sample.setup == "d" && sample.scale == 4000 && sample.queryNumber == 4;
  });
  EXPECT_THAT(placesOf(rankingsAt(analyze(run), 4000).at(0)),
              ElementsAre("c 1", "b timeout", "d canceled", "a wrong"));
  EXPECT_THAT(placesOf(rankingsAt(analyze(run), 2000).at(0)), ElementsAre("b 1", "c 2", "d 3", "a wrong"));
}

TEST(HeatMap, ShadesEachQueryAgainstItsFastestRightAnswer) {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 20}});
  sampleOf(run, "a", 4000).status = Status::Wrong;
  const Chart chart = heatMap(analyze(run), 4000, "rank");
  std::vector<std::string> shades;
  for (const Series& series : chart.series) {
    if (!series.points.empty()) shades.push_back(fmt::format("{}: {}", series.name, series.points.size()));
  }
  EXPECT_THAT(shades, ElementsAre("fastest: 7", "wrong, failed or timed out: 1"));
  EXPECT_THAT(chart.y.categories, ElementsAre("a (not ranked)", "b"));
  EXPECT_EQ(
      heatMap(analyze(madeUpComparison({{"a", 1}, {"b", 20}})), 4000, "rank").series.at(3).points.size(), 4U);
}

TEST(QueryTimeChart, PoolsGroupsThatAreTooManyToTellApart) {
  RecordedRun run = madeUpComparison({{"a", 1}, {"b", 2}});
  for (Sample sample : std::vector(run.samples)) {
    if (sample.queryNumber == 0) continue;
    for (const char* group : {"g1", "g2", "g3", "g4"}) {
      sample.group = group;
      *sample.value *= 2;
      run.samples.push_back(sample);
    }
  }
  const Chart chart = scaleCharts(analyze(run)).at(1);
  EXPECT_EQ(chart.series.at(2).name, "rank · b (exponent 0.50)");
  EXPECT_NEAR(chart.series[2].points.at(0).y, 2 * 2.5e-3 * 4, 1e-9);
}

TEST(Concurrency, LessThroughputIsARegression) {
  const auto withThroughput = [](double perSecond) {
    RecordedRun run = madeUpRun();
    for (const Sample& sample : std::vector(run.samples)) {
      if (sample.queryNumber != 1) continue;
      run.samples.push_back({"ease", "ease", sample.scale, "rank", "single", 0, "", Phase::Measured,
                             sample.repetition, "clients", 4, "throughput", "1/s", perSecond});
      run.samples.back().trial = sample.trial;
    }
    return analyze(run);
  };
  EXPECT_EQ(compareRuns(withThroughput(1000), withThroughput(500)).regressions(), 3U);
  EXPECT_EQ(compareRuns(withThroughput(500), withThroughput(1000)).count(Outcome::Better), 3U);
  EXPECT_THAT(concurrencyTable(withThroughput(1000)).rows.at(0),
              testing::IsSupersetOf({"rank single", "4", "1,000/s"}));
  EXPECT_EQ(concurrencyCharts(withThroughput(1000), 4000, "rank").at(0).series.at(0).points.at(0).y, 1000);
}

}  // namespace
}  // namespace limno
