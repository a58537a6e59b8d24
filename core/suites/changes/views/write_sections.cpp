#include "suites/changes/views/write_sections.h"

#include "base/phrase.h"
#include "base/units.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
#include "suites/changes/views/ageing_views.h"
#include "suites/changes/views/scenario_tables.h"
#include "suites/changes/views/write_charts.h"
#include "suites/changes/views/write_ranking.h"
#include "suites/changes/views/write_tables.h"

namespace limno {
namespace {

Section captureSection(const WriteFigures& figures, const char* group) {
  return {phrase("CDC, {}", caseTitle(group)),
          phrase("Scans and look-ups are given at the start, after the last round, and after compaction."),
          captureTable(figures, group), captureCharts(figures, group)};
}

}  // namespace

Section writeSection(const Analysis& run, double scale, WritePart part) {
  const WriteFigures figures(run, scale);
  switch (part) {
    case WritePart::Ranking:
      return {phrase("At a glance"),
              phrase("Each figure is a mean, with its ratio to the best: geometric over the operations, and "
                     "arithmetic over the rounds. A set-up that left a wrong state is not ranked."),
              writeRankingTable(figures)};
    case WritePart::Bulk:
      return {phrase("Bulk operations"),
              phrase("Each update and delete starts from a fresh insert. Sizes include the old versions that "
                     "a format keeps."),
              bulkTable(figures), bulkCharts(figures)};
    case WritePart::WholeRows:
      return captureSection(figures, kWholeRows);
    case WritePart::FewColumns:
      return captureSection(figures, kFewColumns);
    case WritePart::AgeingCost:
      return {phrase("Cost over all rounds"),
              phrase("The sum of all writes, maintenance and reads, in which each read counts as often as "
                     "the plan's mix says. Storage is not priced."),
              ageingCostTable(figures), ageingTimeCharts(figures)};
    case WritePart::AgeingState:
      return {phrase("Ageing"),
              phrase("Times go from the first tenth of the rounds to the last. Files and sizes are those "
                     "after the last round, before its maintenance."),
              ageingStateTable(figures), ageingFileCharts(figures)};
    case WritePart::IndexesAndViews:
      return {phrase("Indexes and views"),
              phrase("Every set-up gets the same searches and rollups, so those without an index or a view "
                     "show what it costs a round and saves a read."),
              indexAndViewTable(figures)};
    case WritePart::Scenarios:
      return {phrase("Scenarios"),
              phrase("Each starts from a fresh table. The time is that of the write, of the read for time "
                     "travel, and of the recovery after a kill."),
              scenarioTable(figures)};
    case WritePart::Unsupported:
      return {phrase("Unsupported"), phrase("What a system lacks is left out of its figures."),
              unsupportedTable(run)};
    case WritePart::Settings:
      break;
  }
  return {
      phrase("Settings"),
      phrase("What each set-up's tables were created with, at the first size, and any settings of its own."),
      writeSettingsTable(run)};
}

std::vector<Section> writeSections(const Analysis& run) {
  std::vector<Section> sections;
  const std::vector<double> scales = scalesOf(run);
  for (const double scale : scales) {
    for (const WritePart part :
         {WritePart::Ranking, WritePart::Bulk, WritePart::WholeRows, WritePart::FewColumns,
          WritePart::AgeingCost, WritePart::AgeingState, WritePart::IndexesAndViews, WritePart::Scenarios}) {
      Section& section = sections.emplace_back(writeSection(run, scale, part));
      section.heading = titleAt(section.heading, run.record, scale);
      for (Chart& chart : section.charts) chart.id += scales.size() > 1 ? "-" + exactNumber(scale) : "";
    }
  }
  for (const WritePart part : {WritePart::Unsupported, WritePart::Settings})
    sections.push_back(writeSection(run, 0, part));
  std::erase_if(sections, [](const Section& section) { return section.table.rows.empty(); });
  return sections;
}

std::vector<Chart> writeOverview(const Analysis& run) {
  const WriteFigures figures(run, run.summary.empty() ? 0 : run.summary.back().key.scale);
  if (showsAgeing(figures)) {
    const std::vector<Chart> times = ageingTimeCharts(figures);
    const std::vector<Chart> files = ageingFileCharts(figures);
    return {times[0], times[1], files[0], files[2]};
  }
  const bool onlyFewColumns = figures.rounds(kWholeRows).empty() && !figures.rounds(kFewColumns).empty();
  const std::vector<Chart> bulk = bulkCharts(figures);
  const std::vector<Chart> capture = captureCharts(figures, onlyFewColumns ? kFewColumns : kWholeRows);
  return {bulk[0], bulk[1], capture[0], capture[1]};
}

}  // namespace limno
