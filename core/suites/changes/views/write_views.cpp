#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "capabilities/table_state.h"
#include "report/charts/scale_charts.h"
#include "report/run_tables.h"
#include "report/suite_views.h"
#include "suites/changes/metrics.h"
#include "suites/changes/views/ageing_views.h"
#include "suites/changes/views/write_ranking.h"
#include "suites/changes/views/write_sections.h"

namespace limno {
namespace {

std::string trust(const Analysis& run) {
  const auto writes = std::ranges::count_if(run.samples, [](const Sample& sample) {
    return sample.metric == "time" && sample.phase == Phase::Measured && sample.checkedBy == kByChecksum &&
           sample.group != kReadGroup;
  });
  if (writes == 0) return phrase("No write was measured.");
  return phrase("After every write the table had the right count and checksum ({} measured).",
                formatCount(writes));
}

std::vector<std::string> findings(const Analysis& run) {
  if (run.summary.empty()) return {};
  const WriteFigures figures(run, run.summary.back().key.scale);
  // The first sentence is the run's headline.
  std::vector<std::string> sentences = ageingSentences(figures);
  std::ranges::move(writeRankingSentences(figures), std::back_inserter(sentences));
  return sentences;
}

std::vector<Section> sections(const Analysis& run) {
  std::vector<Section> sections = writeSections(run);
  sections.push_back(
      {phrase("Results"), "", resultsTable(run), showsGrowth(run) ? scaleCharts(run) : std::vector<Chart>()});
  return sections;
}

Table mainTable(const Analysis& run) {
  if (run.summary.empty()) return {};
  const WriteFigures figures(run, run.summary.back().key.scale);
  return showsAgeing(figures) ? ageingCostTable(figures) : writeRankingTable(figures);
}

std::vector<Chart> overview(const Analysis& run) {
  return showsGrowth(run) ? scaleCharts(run) : writeOverview(run);
}

std::vector<ScaleSubject> scaleSubjects() {
  constexpr auto kOne = ScaleSubject::Steps::One;
  const Axis time{phrase("Median time"), "s", true};
  return {{"insert-time", phrase("Insert"), "time", kOne, time, kInsertStep},
          {"update-time", phrase("The largest update"), "time", kOne, time, kUpdateStep},
          {"delete-time", phrase("The largest delete"), "time", kOne, time, kDeleteStep},
          {"table-size", phrase("Table size"), "size", kOne, {phrase("Size"), "B", true}, kInsertStep}};
}

// A tab has room for two of a section's four charts.
ResultTab tabOf(const char* name, WritePart part, const ResultTab::Choices& chartPairs = {}) {
  const auto section = [part](const Analysis& run, double scale, const std::string& pair) {
    Section whole = writeSection(run, scale, part);
    if (pair == "second") whole.charts.erase(whole.charts.begin(), whole.charts.begin() + 2);
    whole.charts.resize(std::min<size_t>(2, whole.charts.size()));
    return whole;
  };
  const auto applies = [part](const Analysis& run) {
    return !run.summary.empty() && !writeSection(run, run.summary.front().key.scale, part).table.rows.empty();
  };
  const Section empty = writeSection({}, 0, part);
  return {name,    empty.heading, empty.explanation, section,
          applies, false,         phrase("Charts"),  [=](const Analysis&) { return chartPairs; }};
}

std::vector<ResultTab> tabs() {
  const ResultTab::Choices capture{{phrase("Writes and scans"), "first"},
                                   {phrase("Look-ups and compaction"), "second"}};
  return {tabOf("glance", WritePart::Ranking),
          tabOf("bulk", WritePart::Bulk, {{phrase("Times"), "first"}, {phrase("Sizes"), "second"}}),
          tabOf("wholeRows", WritePart::WholeRows, capture),
          tabOf("fewColumns", WritePart::FewColumns, capture),
          tabOf("ageingCost", WritePart::AgeingCost,
                {{phrase("Writes and scans"), "first"}, {phrase("Planning and queries"), "second"}}),
          tabOf("ageing", WritePart::AgeingState, {{phrase("Files"), "first"}, {phrase("Sizes"), "second"}}),
          tabOf("indexes", WritePart::IndexesAndViews),
          tabOf("scenarios", WritePart::Scenarios),
          tabOf("unsupported", WritePart::Unsupported),
          tabOf("writeSettings", WritePart::Settings)};
}

}  // namespace

SuiteViews changesViews() {
  return {.suite = kChangesSuite,
          .trust = trust,
          .question =
              [](const RunRecord& record, const std::string& setups) {
                return phrase("How fast are changes to {} written and read with {}?", record.data, setups);
              },
          .findings = findings,
          .sections = sections,
          .mainTable = mainTable,
          .terminalSections = writeSections,
          .tabs = tabs,
          .overview = overview,
          .liveCharts = writeOverview,
          .scaleSubjects = scaleSubjects,
          .growth = SuiteViews::Growth::WithSeveralScales,
          .talliesWrites = true};
}

}  // namespace limno
