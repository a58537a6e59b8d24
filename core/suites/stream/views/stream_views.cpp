#include <algorithm>
#include <functional>

#include "base/phrase.h"
#include "base/units.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"
#include "suites/stream/views/recovery_views.h"
#include "suites/stream/views/stream_charts.h"
#include "suites/stream/views/stream_comparison.h"
#include "suites/stream/views/stream_findings.h"
#include "suites/stream/views/stream_tables.h"

namespace limno {
namespace {

std::vector<StreamName> ofSearches(const StreamFigures& figures, StreamName FoundRate::* which) {
  std::vector<StreamName> streams;
  for (const FoundRate& found : figures.foundRates()) {
    if (found.row->isUsable() && (found.*which).rate > 0) streams.push_back(found.*which);
  }
  return streams;
}

std::string streamsExplanation() {
  return phrase(
      "A row's median delay runs from its event's scheduled time to its commit. Compare systems by that: "
      "Spark waits for its batch in the queue, Flink and DuckDB in processing. Memory is the peak so far.");
}

std::string streamQueriesExplanation() {
  return phrase(
      "'Until answered' includes the wait behind events and other queries. 'Checked' counts the answers in "
      "mid-stream that were found right for a state that the table could have had.");
}

std::string recoveryExplanation() {
  return phrase(
      "Times count from the failure. A system has caught up once its oldest waiting event is no older than "
      "its usual delay. Rows lost and doubled are those of the final table.");
}

std::string captureExplanation() {
  return phrase(
      "A change is committed in the source, read from its log, read by the job, and committed again. Each "
      "part is a median, so the parts need not add up. The slot's lag is the most log that the source had to "
      "keep.");
}

Section recoverySection(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  return {.table = recoveryTable(figures, streams),
          .charts = {timelineChart(figures, streams, Timeline::Backlog),
                     timelineChart(figures, streams, Timeline::Delay)}};
}

Section captureSection(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  return {.table = captureTable(figures, streams),
          .charts = {timelineChart(figures, streams, Timeline::Capture),
                     timelineChart(figures, streams, Timeline::SlotLag)}};
}

Chart withEnding(Chart chart, const std::string& ending) {
  chart.id += ending;
  return chart;
}

// `where` turns each section's subject into its heading, and `ending` is appended to each chart's id.
void addDetails(const StreamFigures& figures, const std::vector<StreamName>& streams,
                const std::function<std::string(const std::string&)>& where, const std::string& ending,
                std::vector<Section>& sections) {
  Section times{where(phrase("Delays")), "", streamPercentilesTable(figures, streams)};
  for (const Timeline timeline : {Timeline::Delay, Timeline::Backlog, Timeline::Queue, Timeline::Processing,
                                  Timeline::Rows, Timeline::SlowestRows})
    times.charts.push_back(withEnding(timelineChart(figures, streams, timeline), ending));
  Section queries{where(phrase("Queries")), streamQueriesExplanation(), streamQueriesTable(figures, streams)};
  for (const std::string& query : figures.queries()) {
    for (Chart& chart : streamQueryCharts(figures, streams, query))
      queries.charts.push_back(withEnding(std::move(chart), ending));
  }
  Section capture{where(phrase("Change capture")), captureExplanation(), captureTable(figures, streams)};
  for (const Chart& chart : captureSection(figures, streams).charts)
    capture.charts.push_back(withEnding(chart, ending));
  sections.insert(sections.end(),
                  {{where(phrase("Recovery")), recoveryExplanation(), recoveryTable(figures, streams)},
                   capture,
                   times,
                   {where(phrase("Checkpoints and maintenance")), "", upkeepTable(figures, streams)},
                   queries});
}

std::vector<Section> sections(const Analysis& run) {
  const StreamFigures figures(run);
  const std::vector<double> rates = scalesOf(run);
  std::vector<Section> sections{
      {phrase("Highest sustained rate"), "", foundRatesTable(figures), {foundRatesChart(figures)}},
      {phrase("Streams"), streamsExplanation(), streamsTable(figures)}};
  if (rates.size() > 1) sections.back().charts.push_back(delayByRateChart(figures));
  if (isRateSearch(run.record)) {
    sections.back().charts.push_back(withEnding(
        timelineChart(figures, ofSearches(figures, &FoundRate::missed), Timeline::Delay), "-missed"));
    addDetails(
        figures, ofSearches(figures, &FoundRate::held),
        [](const std::string& subject) { return phrase("{} at the sustained rates", subject); }, "",
        sections);
    return sections;
  }
  for (const double rate : rates) {
    addDetails(
        figures, figures.measuredAt(rate),
        [&](const std::string& subject) { return titleAt(subject, run.record, rate); },
        rates.size() > 1 ? "-" + exactNumber(rate) : "", sections);
  }
  return sections;
}

Table mainTable(const Analysis& run) {
  const StreamFigures figures(run);
  if (!figures.foundRates().empty()) return foundRatesTable(figures);
  Table recoveries = recoveryTable(figures, figures.measured());
  return recoveries.rows.empty() || scalesOf(run).size() > 1 ? streamsTable(figures) : recoveries;
}

std::vector<Chart> liveCharts(const Analysis& run) {
  const StreamFigures figures(run);
  const std::vector<StreamName> streams = figures.latest();
  std::vector<Chart> charts;
  for (const Timeline timeline : {Timeline::Queue, Timeline::Processing, Timeline::Backlog, Timeline::Rows})
    charts.push_back(timelineChart(figures, streams, timeline));
  std::ranges::move(allQueriesCharts(figures, streams), std::back_inserter(charts));
  if (figures.hasSourceDatabase()) charts.back() = timelineChart(figures, streams, Timeline::SlotLag);
  return charts;
}

std::vector<Chart> overview(const Analysis& run) {
  const StreamFigures figures(run);
  if (figures.foundRates().empty()) {
    const std::vector<StreamName> streams = figures.latest();
    return {timelineChart(figures, streams, Timeline::Delay),
            timelineChart(figures, streams, Timeline::Backlog),
            timelineChart(figures, streams, Timeline::Rows), allQueriesCharts(figures, streams).front()};
  }
  return {foundRatesChart(figures), delayByRateChart(figures),
          timelineChart(figures, ofSearches(figures, &FoundRate::held), Timeline::Delay),
          withEnding(timelineChart(figures, ofSearches(figures, &FoundRate::missed), Timeline::Delay),
                     "-missed")};
}

std::vector<ScaleSubject> scaleSubjects() {
  constexpr auto kOne = ScaleSubject::Steps::One;
  const Axis time{phrase("Median"), "s", true};
  return {{"delay", phrase("From event to commit"), "time", kOne, time, kStreamStep},
          {"queue", phrase("Time in queue"), kQueueTime, kOne, time, kStreamStep},
          {"processing", phrase("Processing time"), kProcessingTime, kOne, time, kStreamStep},
          {"memory", phrase("Peak memory"), "memory", kOne, {phrase("Peak memory"), "B", true}, kStreamStep}};
}

// The choice is the first of two Timelines.
Section streamsTab(const Analysis& run, double rate, const std::string& choice) {
  const StreamFigures figures(run);
  Section section{.table = streamsTable(figures)};
  for (const int timeline : {std::stoi(choice), std::stoi(choice) + 1})
    section.charts.push_back(
        timelineChart(figures, figures.measuredAt(rate), static_cast<Timeline>(timeline)));
  return section;
}

ResultTab::Choices timelineChoices(const Analysis& /*run*/) {
  const auto keyOf = [](Timeline timeline) { return std::to_string(static_cast<int>(timeline)); };
  return {{phrase("Delay and backlog"), keyOf(Timeline::Delay)},
          {phrase("Queue and processing"), keyOf(Timeline::Queue)},
          {phrase("Rows and slowest delays"), keyOf(Timeline::Rows)}};
}

Section queriesTab(const Analysis& run, double rate, const std::string& query) {
  const StreamFigures figures(run);
  const std::vector<StreamName> streams = figures.measuredAt(rate);
  return {.table = streamQueriesTable(figures, streams),
          .charts = streamQueryCharts(figures, streams, query)};
}

ResultTab::Choices queryChoices(const Analysis& run) {
  const StreamFigures figures(run);
  ResultTab::Choices choices;
  for (const std::string& query : figures.queries()) choices.emplace_back(query, query);
  return choices;
}

template <Section (*kSectionOf)(const StreamFigures&, const std::vector<StreamName>&)>
Section tabOf(const Analysis& run, double rate, const std::string& /*choice*/) {
  const StreamFigures figures(run);
  return kSectionOf(figures, figures.measuredAt(rate));
}

Section upkeepSection(const StreamFigures& figures, const std::vector<StreamName>& streams) {
  Section section{.table = upkeepTable(figures, streams),
                  .charts = {timelineChart(figures, streams, Timeline::Delay)}};
  if (Chart queries = allQueriesCharts(figures, streams).front(); !queries.series.empty())
    section.charts.push_back(std::move(queries));
  return section;
}

bool hasFailures(const Analysis& run) {
  return std::ranges::count(run.samples, kRecoveryStep, &Sample::step) > 0;
}

bool hasUpkeep(const Analysis& run) {
  const StreamFigures figures(run);
  return !upkeepTable(figures, figures.measured()).rows.empty();
}

std::vector<ResultTab> tabs() {
  return {
      {.name = "streams",
       .title = phrase("Streams"),
       .explanation = streamsExplanation(),
       .section = streamsTab,
       .choiceTitle = phrase("Charts"),
       .choices = timelineChoices},
      {"recovery", phrase("Recovery"), recoveryExplanation(), tabOf<recoverySection>, hasFailures},
      {"capture", phrase("Change capture"), captureExplanation(), tabOf<captureSection>,
       [](const Analysis& run) { return StreamFigures(run).hasSourceDatabase(); }},
      {"upkeep", phrase("Upkeep"),
       phrase("This is what a job does beside its writes: checkpoints, and the maintenance of its table."),
       tabOf<upkeepSection>, hasUpkeep},
      {"streamQueries", phrase("Queries"), streamQueriesExplanation(), queriesTab,
       [](const Analysis& run) { return !queryChoices(run).empty(); }, false, phrase("Query"), queryChoices}};
}

}  // namespace

SuiteViews streamViews() {
  return {.suite = kStreamSuite,
          .trust = streamTrust,
          .question =
              [](const RunRecord&, const std::string& setups) {
                return phrase("How soon can a stream of events be queried with {}?", setups);
              },
          .findings = streamFindings,
          .sections = sections,
          .mainTable = mainTable,
          .terminalSections = sections,
          .tabs = tabs,
          .overview = overview,
          .liveCharts = liveCharts,
          .scaleSubjects = scaleSubjects,
          .growth = SuiteViews::Growth::Never,
          .compares = isComparedInStream,
          .judgeOwnFigures = judgeStreamFigures};
}

}  // namespace limno
