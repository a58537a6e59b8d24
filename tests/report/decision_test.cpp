#include "report/decision.h"

#include <gmock/gmock.h>

#include "base/atomic_file.h"
#include "base/paths.h"
#include "report/charts/heat_map.h"
#include "report/charts/setup_charts.h"
#include "report/charts/setup_colors.h"
#include "report/compare/change_views.h"
#include "report/compare/comparison_tables.h"
#include "report/export/report.h"
#include "report/export/summary_report.h"
#include "report/suite_views.h"
#include "support/files.h"
#include "support/made_up_runs.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct MadeUpSetup {
  std::string name;
  std::vector<double> seconds;  // of q1, q2 and so on; 0 for a timeout
  double bytes = 1e8;
};

// A set-up's engine is its name up to any dash.
Analysis madeUpSqlRun(const std::vector<MadeUpSetup>& setups, int trials = 5) {
  RecordedRun run{{.id = 1,
                   .status = "ok",
                   .started = "2026-01-02T03:04:05Z",
                   .suite = "sql",
                   .data = "shop",
                   .scaleName = "tables"}};
  for (int trial = 1; trial <= trials; ++trial) {
    for (const auto& [name, seconds, bytes] : setups) {
      run.record.environment["access to " + name] = "pipe";
      run.record.environment["storage of " + name] = "disk";
      Sample sample{.setup = name,
                    .engine = name.substr(0, name.find('-')),
                    .scale = 1,
                    .step = "load",
                    .repetition = trial,
                    .metric = "size",
                    .unit = "B",
                    .value = bytes,
                    .checkedBy = "other engines",
                    .trial = trial};
      run.samples.push_back(sample);
      std::tie(sample.step, sample.metric, sample.unit, sample.queryNumber) =
          std::tuple("query", "time", "s", 1);
      for (int number = 1; const double time : seconds) {
        sample.group = fmt::format("q{}", number++);
        sample.status = time == 0 ? Status::Timeout : Status::Ok;
        sample.value = time == 0 ? std::nullopt : std::optional(time);
        run.samples.push_back(sample);
      }
    }
  }
  return analyze(run);
}

TEST(Decision, ClaimsNoMoreThanWasMeasured) {
  EXPECT_EQ(headlineOf(madeUpSqlRun({{"a", {1, 1}}, {"b", {3, 3}}})),
            "a is fastest: the next, b, takes 3× as long.");
  EXPECT_EQ(headlineOf(madeUpSqlRun({{"a", {1, 1}}, {"b", {1.01, 1}}, {"c", {9, 9}}})),
            "No clear winner: a and b share first place.");
  EXPECT_EQ(headlineOf(madeUpSqlRun({{"a", {1, 1}}, {"b", {3, 3}}}, 2)),
            "No winner yet: a ranking takes three trials.");
  EXPECT_EQ(headlineOf(madeUpSqlRun({{"a", {1, 0}}, {"b", {3, 3}}})),
            "Only b has a sound result for every query.");
  EXPECT_THAT(headlineOf(madeUpSqlRun({{"a", {1, 0}}, {"b", {0, 3}}})), testing::StartsWith("No winner"));
  EXPECT_EQ(headlineOf(madeUpSqlRun({{"a", {1, 4}}})), "As a geometric mean, a takes 2 s per query.");
  EXPECT_EQ(headlineOf(madeUpSqlRun({})), "This run has no figure to decide by.");
}

TEST(Decision, TheSummaryStatesAGainAndItsPriceAndKeepsNamesAsText) {
  const std::string summary =
      summaryMarkdown(madeUpSqlRun({{"pg", {4.9, 1}}, {"pg-tuned", {0.02, 1}, 1.09e8}, {"<b>|", {9, 0.5}}}));
  EXPECT_THAT(
      summary,
      HasSubstr("pg-tuned against pg: q1 is 245× faster, for 9% more disk; nothing else changed clearly."));
  EXPECT_THAT(summary, HasSubstr("- \\<b\\>\\| is clearly fastest on q2."));
  EXPECT_THAT(summary, Not(HasSubstr("pipe")));
}

TEST(Changes, ALossIsToldBesideTheGain) {
  const auto told = [](const std::vector<double>& after) {
    return changeSentence(compareSetups(madeUpSqlRun({{"a", {1, 1, 0}}, {"b", after}}), "a", "b"));
  };
  EXPECT_EQ(told({0.5, 3, 0}), "q1 is 2× faster and q2 is 3× slower; nothing else changed clearly.");
  EXPECT_EQ(told({1, 1, 2}), "q3 had no result and now has 2 s; nothing else changed clearly.");
  EXPECT_EQ(told({0.5, 0, 0}), "q1 is 2× faster.");
}

TEST(Changes, AreChartedInOrderAndNoRatioIsZero) {
  const Comparison comparison =
      compareSetups(madeUpSqlRun({{"a", {1, 1, 1}}, {"b", {1, 0.004, 3}}}), "a", "b");
  EXPECT_THAT(changeChart(comparison).y.categories, ElementsAre("q3", "q1", "q2"));
  EXPECT_THAT(comparisonTable(comparison).rows, Contains(Contains(testing::StartsWith("0.004"))));
}

TEST(Shortlist, KeepsTheQueriesThatTheLoserWins) {
  std::vector<double> leader(99, 1);
  std::vector<double> loser(99, 10);
  loser[76] = 0.01;
  const Analysis run = madeUpSqlRun({{"a", leader}, {"b", loser}});
  for (const Chart& chart : {sideBySideChart(run, 1), heatMap(run, 1, "query")}) {
    EXPECT_THAT(chart.x.categories, Contains("q77"));
    EXPECT_THAT(chart.x.title, HasSubstr("of 99 queries: 1 of the 1 that a loses; the slowest"));
  }
  EXPECT_EQ(heatMap(run, 1, "query").series.front().points.front().label, "1 s\n1×");
}

TEST(Charts, HaveNoBarsOnALogAxis) {
  for (const Analysis& run :
       {madeUpSqlRun({{"a", {1, 2}}, {"b", {3, 4}}}), analyze(madeUpComparison({{"a", 1}, {"b", 2}}))}) {
    for (const Section& section : viewsOf(run.record).sections(run)) {
      for (const Chart& chart : section.charts)
        EXPECT_FALSE(chart.y.log && std::ranges::count(chart.series, Series::Style::Bars, &Series::style) > 0)
            << chart.id;
    }
  }
}

TEST(SetupColors, StayWhenOthersJoinAndNeverRepeat) {
  std::vector<std::string> setups{"sqlite", "duckdb"};
  const std::map<std::string, int> before = setupColors(setups);
  for (int number = 0; number < 20; ++number) setups.push_back(fmt::format("a-{}", number));
  std::set<int> colors;
  for (const auto& [setup, color] : setupColors(setups)) colors.insert(color);
  EXPECT_EQ(colors.size(), setups.size());
  EXPECT_EQ(setupColors(setups).at("duckdb"), before.at("duckdb"));
  EXPECT_EQ(setupColors({"sqlite"}).at("sqlite"), before.at("sqlite"));
}

TEST(Report, OfManyRunsIsATrendWithFewFiles) {
  const TempFolder folder;
  const auto filesFor = [&](int count) {
    std::vector<Analysis> runs;
    for (int id = 1; id <= count; ++id) runs.push_back(analyze(madeUpRun({.id = id, .repetitions = 1})));
    return writeReport(runs, folder.path(""),
                       [](const std::vector<Chart>& charts, const std::string& target, const Job&) {
                         for (const Chart& chart : charts)
                           writeFileAtomically(joinPath(target, chart.id + ".svg"),
                                               "<svg><desc>Limno</desc></svg>");
                       })
        .paths;
  };
  const size_t files = filesFor(11).size();
  EXPECT_EQ(filesFor(30).size(), files);
  EXPECT_THAT(readBytes(folder.path("report.html")),
              testing::AllOf(HasSubstr("The 30 runs"), HasSubstr("The evidence: Run 30")));
  EXPECT_THAT(readBytes(folder.path("summary.md")), HasSubstr("Run 30"));
}

}  // namespace
}  // namespace limno
