#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "changes/steps.h"
#include "report/changes/write_ranking.h"
#include "report/changes/write_sections.h"
#include "report/run_tables.h"
#include "report/scale_charts.h"
#include "report/suite_views.h"

namespace limno {
namespace {

std::string trust(const Analysis& run) {
  const auto writes = std::ranges::count_if(run.samples, [](const Sample& sample) {
    return sample.metric == "time" && sample.phase == Phase::Measured && sample.checkedBy == kByChecksum;
  });
  if (writes == 0) return phrase("No write was measured.");
  return phrase("After every write the table had the right count and checksum ({} measured).",
                formatCount(writes));
}

std::vector<std::string> findings(const Analysis& run) {
  if (run.summary.empty()) return {};
  return writeRankingSentences({run, run.summary.back().key.scale});
}

std::vector<Section> sections(const Analysis& run) {
  std::vector<Section> sections = writeSections(run);
  sections.push_back(
      {phrase("Results"), "", resultsTable(run), showsGrowth(run) ? scaleCharts(run) : std::vector<Chart>()});
  return sections;
}

}  // namespace

SuiteViews changesViews() {
  return {kChangesSuite, trust, findings, sections, scaleCharts, writeOverview};
}

}  // namespace limno
