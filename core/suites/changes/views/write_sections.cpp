#include "suites/changes/views/write_sections.h"

#include "base/phrase.h"
#include "base/units.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "suites/changes/keys.h"
#include "suites/changes/metrics.h"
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
      return {
          phrase("At a glance"),
          phrase(
              "Each figure is a geometric mean over the operations or rounds, with its ratio to the best. A "
              "set-up that left a wrong state is not ranked."),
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
    case WritePart::Settings:
      break;
  }
  return {phrase("Settings"),
          phrase("What each set-up's tables were created with, at the first size, and any Spark settings of "
                 "its own."),
          writeSettingsTable(run)};
}

std::vector<Section> writeSections(const Analysis& run) {
  std::vector<Section> sections;
  const std::vector<double> scales = scalesOf(run);
  for (const double scale : scales) {
    for (const WritePart part :
         {WritePart::Ranking, WritePart::Bulk, WritePart::WholeRows, WritePart::FewColumns}) {
      Section& section = sections.emplace_back(writeSection(run, scale, part));
      section.heading = titleAt(section.heading, run.record, scale);
      for (Chart& chart : section.charts) chart.id += scales.size() > 1 ? "-" + exactNumber(scale) : "";
    }
  }
  sections.push_back(writeSection(run, 0, WritePart::Settings));
  std::erase_if(sections, [](const Section& section) { return section.table.rows.empty(); });
  return sections;
}

std::vector<Chart> writeOverview(const Analysis& run) {
  const WriteFigures figures(run, run.summary.empty() ? 0 : run.summary.back().key.scale);
  const bool onlyFewColumns = figures.rounds(kWholeRows).empty() && !figures.rounds(kFewColumns).empty();
  const std::vector<Chart> bulk = bulkCharts(figures);
  const std::vector<Chart> capture = captureCharts(figures, onlyFewColumns ? kFewColumns : kWholeRows);
  return {bulk[0], bulk[1], capture[0], capture[1]};
}

}  // namespace limno
