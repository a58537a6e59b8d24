#include "report/export/report.h"

#include "base/atomic_file.h"
#include "base/error.h"
#include "base/wire.h"
#include "report/charts/query_charts.h"
#include "report/charts/scale_charts.h"
#include "report/datasets/dataset_charts.h"
#include "report/run_tables.h"
#include "report/sample_explanation.h"
#include "report/verdict.h"
#include "support/files.h"
#include "support/made_up_runs.h"
#include "text/strings.h"

namespace limno {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void drawNothing(const std::vector<Chart>& /*charts*/, const std::string& /*folder*/, const Job& /*job*/) {
  throw ChartsUnavailable("no pencil");
}

TEST(Report, WritesTheCsvColumnsThatScriptsRelyOn) {
  const Sample sample{.setup = "=cmd",
                      .engine = "ease",
                      .scale = 0.5,
                      .step = "rank",
                      .group = "a,b",
                      .queryNumber = 1,
                      .query = "x y",
                      .metric = "time",
                      .unit = "s",
                      .value = 0.25,
                      .checkedBy = "plain scorer"};
  Sample lost = sample;
  lost.group = "late";
  lost.value.reset();
  lost.status = Status::Timeout;
  lost.detail = "-said \"no\"";
  const TempFolder folder;
  const ReportFiles files =
      writeReport({analyze({{.id = 7, .status = "timeout", .suite = "keyword"}, {sample, lost}})},
                  folder.path(), drawNothing);
  EXPECT_EQ(readBytes(folder.path("samples.csv")),
            "run,suite,setup,engine,scale,step,group,query_number,query,phase,repetition,x_name,x,metric,"
            "unit,value,status,checked_by,outlier,detail,trial\n"
            "7,keyword,'=cmd,ease,0.5,rank,\"a,b\",1,x y,measured,1,,,time,s,0.25,ok,plain scorer,false,,1\n"
            "7,keyword,'=cmd,ease,0.5,rank,late,1,x y,measured,1,,,time,s,,timeout,plain "
            "scorer,false,\"'-said \"\"no\"\"\",1\n");
  EXPECT_EQ(
      readBytes(folder.path("summary.csv")),
      "run,suite,setup,engine,scale,step,group,phase,x,metric,unit,n,median,low,high,max,status,checked_by,x_"
      "name,p99,outliers\n"
      "7,keyword,'=cmd,ease,0.5,rank,\"a,b\",measured,,time,s,1,0.25,,,0.25,ok,plain scorer,,,0\n"
      "7,keyword,'=cmd,ease,0.5,rank,late,measured,,time,s,0,,,,,timeout,unchecked,,,0\n");
  EXPECT_EQ(files.whyNoCharts, "the report has no charts: no pencil");
  EXPECT_THAT(namesInFolder(folder.path()),
              ElementsAre("report.html", "report.json", "samples.csv", "summary.csv", "summary.md"));
}

TEST(Report, KeepsUsersTextAsTextInASelfContainedPage) {
  RecordedRun run = madeUpRun();
  const std::string markup = "<script>\"&";
  run.record.label = run.record.note = run.record.data = run.record.plan = markup;
  run.record.warnings = {markup};
  for (Sample& sample : run.samples) sample.setup = markup;
  const TempFolder folder;
  writeReport({analyze(run), analyze(madeUpRun({.id = 2}))}, folder.path(),
              [&](const std::vector<Chart>& charts, const std::string& to, const Job&) {
                for (const Chart& chart : charts)
                  writeFileAtomically(joinPath(to, chart.id + ".svg"), "<svg>" + markup + "</svg>");
              });
  const std::string page = readBytes(folder.path("report.html"));
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_THAT(page, HasSubstr("Run 1 (&lt;script&gt;&quot;&amp;)"));
  EXPECT_THAT(page, HasSubstr("src=\"data:image/svg+xml,%3Csvg"));
  EXPECT_THAT(page, HasSubstr("<td>Abacus</td>"));
  EXPECT_THAT(namesInFolder(folder.path()),
              testing::IsSupersetOf({"compare-query-time.svg", "run-1-latency.svg", "run-2-build-time.svg"}));
}

TEST(Report, LeavesNoEarlierPageBesideHalfOfANewReport) {
  const TempFolder folder;
  writeReport({analyze(madeUpRun())}, folder.path(), drawNothing);
  const ChartDrawer cancel = [](const std::vector<Chart>&, const std::string&, const Job&) {
    throw Canceled();
  };
  EXPECT_THROW(writeReport({analyze(madeUpRun({.id = 2}))}, folder.path(), cancel), Canceled);
  EXPECT_THAT(readBytes(folder.path("report.html")),
              testing::AllOf(HasSubstr("not finished"), Not(HasSubstr("Run 1"))));
}

TEST(Verdict, SaysWhatWasFoundInPlainWords) {
  EXPECT_THAT(
      verdictOf(analyze(madeUpRun())),
      ElementsAre("Every answer was checked and is right (60 measured).",
                  "Index takes 4 ms at 4,000 papers. It grows about as fast as the data (exponent 1.00).",
                  "rank single takes 5 ms per query at 4,000 papers. It grows more slowly than the data "
                  "(exponent 0.50)."));
}

TEST(Verdict, NeverPassesOffABrokenStepAsAResult) {
  RecordedRun run = madeUpRun();
  Sample& last = *(run.samples.end() - 2);
  last.status = Status::Wrong;
  last.detail = "off by one";
  const Analysis analysis = analyze(run);
  EXPECT_THAT(verdictOf(analysis), ElementsAre(HasSubstr("went well: ease (wrong)."), HasSubstr("Index"),
                                               HasSubstr("at 2,000 papers")));
  EXPECT_THAT(problemsOf(analysis),
              ElementsAre("rank single · ease 'word4' at scale 4,000: wrong: off by one"));
  EXPECT_THAT(resultsTable(analysis).rows.back(),
              ElementsAre("4,000", "ease", "rank single", "", "", "19", "", "", "", "wrong", "plain scorer"));
  EXPECT_EQ(scaleCharts(analysis)[1].series[0].points.size(), 2U);
}

TEST(Charts, FollowMediansOverTheScalesWithTheirGrowth) {
  const std::vector<Chart> charts = scaleCharts(analyze(madeUpRun()));
  const Series& queries = charts.at(1).series.at(0);
  EXPECT_EQ(queries.name, "rank single (exponent 0.50)");
  EXPECT_EQ(queries.points.back().x, 4000);
  EXPECT_DOUBLE_EQ(queries.points.back().y, 0.005);
  const ChartPoint noisy = scaleCharts(analyze(madeUpRun({.noise = 0.1}))).at(1).series.at(0).points.back();
  EXPECT_LT(noisy.low, noisy.high);
  EXPECT_NEAR(charts[1].series.at(1).points.back().y, 0.005, 1e-12);
  EXPECT_EQ(charts[1].x.title, "Scale (papers)");
  EXPECT_EQ(fromWire<std::vector<Chart>>(toWire(charts)).at(1).series.at(1), charts[1].series[1]);
}

TEST(Charts, LeadFromAnOutlierToItsReason) {
  RecordedRun run = madeUpRun();
  (run.samples.end() - 2)->value = 0.5;
  const Analysis analysis = analyze(run);
  const Series rings = latencyChart(analysis, 4000).series.back();
  ASSERT_EQ(rings.points.size(), 1U);
  EXPECT_THAT(explainSample(analysis, rings.points[0].sample.value_or(0)),
              ElementsAre("Query 4 of rank single · ease at scale 4,000: word4",
                          "It took 500 ms, which is 100 times its group's median of 5 ms.",
                          HasSubstr("usually took 8 ms"),
                          "Regions scored: 400, against a median of 250 in its group.",
                          "Occurrences of its keywords: word4 (7)."));
  EXPECT_DOUBLE_EQ(perQueryChart(analysis, 4000).series.at(0).points.at(3).y, 0.008);
}

TEST(Charts, StayBoundedHoweverMuchWasMeasured) {
  RecordedRun run;
  for (int number = 1; number <= 3000; ++number)
    run.samples.push_back(
        {.step = "rank", .group = "g", .queryNumber = number, .metric = "time", .value = number});
  const Analysis analysis = analyze(run);
  EXPECT_EQ(latencyChart(analysis, 0).series.at(0).points.size(), kMostChartPoints);
  const Chart bars = perQueryChart(analysis, 0);
  EXPECT_EQ(bars.series.at(0).points.size(), kMostChartPoints);
  EXPECT_EQ(bars.series.at(0).points.back().y, 3000);
}

TEST(Charts, PutOneQueryOfAllSetUpsInOnePlace) {
  RecordedRun run;
  for (const char* setup : {"a", "b"}) {
    for (const char* group : {"g", "h"}) {
      for (int number = 1; number <= 3; ++number)
        run.samples.push_back({.setup = setup,
                               .step = "match",
                               .group = group,
                               .queryNumber = number,
                               .metric = "time",
                               .value = 1});
    }
  }
  const Chart chart = perQueryChart(analyze(run), 0);
  EXPECT_THAT(chart.x.categories, ElementsAre("", "g", "", "", "h", ""));
  std::multiset<double> places;
  for (const Series& series : chart.series) {
    for (const ChartPoint& point : series.points) places.insert(point.x);
  }
  EXPECT_THAT(places, ElementsAre(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5));
}

TEST(Charts, TrendLeavesOutRunsOnOtherData) {
  RecordedRun other = madeUpRun({.id = 2});
  other.record.conditions["data at 1000"] = "other";
  const Chart trend =
      trendCharts({analyze(madeUpRun()), analyze(other), analyze(madeUpRun({.id = 3, .slowdown = 2}))}).at(1);
  EXPECT_THAT(trend.x.categories, ElementsAre("1", "3"));
  EXPECT_DOUBLE_EQ(trend.series.at(0).points.at(1).y, 0.01);
}

TEST(Charts, MarkTheQueryPool) {
  const Chart keywords = datasetCharts({.keywordOccurrences = {{{1, 150}, {2, 49}, {90, 1}}}}).at(1);
  EXPECT_EQ(keywords.series.at(0).points.front().y, 90);
  EXPECT_EQ(keywords.series.at(0).points.back().x, 200);
  EXPECT_THAT(namesOf(keywords.series), Contains("Query pool: the top 5%, to rank 10"));
}

}  // namespace
}  // namespace limno
