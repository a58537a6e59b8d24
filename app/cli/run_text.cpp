#include "cli/run_text.h"

#include <fmt/core.h>

#include "report/changes/write_sections.h"
#include "report/load_views.h"
#include "report/query_charts.h"
#include "report/ranking_views.h"
#include "report/run_tables.h"
#include "report/sql_tables.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string sideBySideText(const Analysis& run) {
  std::string text;
  for (const double scale : scalesOf(run)) {
    for (const auto& [title, table] : {std::pair{"Load time and size", sqlLoadTable(run, scale)},
                                       {"Query times", sqlQueriesTable(run, scale)}}) {
      if (!table.rows.empty()) text += titleAt(title, run.record, scale) + "\n\n" + tableText(table) + '\n';
    }
  }
  return text;
}

std::string figuresText(const Analysis& run) {
  if (isSqlRun(run.record)) return sideBySideText(run);
  if (viewsOf(run.record).ranksQueries) return tableText(resultsTable(run)) + '\n';
  std::string text;
  for (const Section& section :
       isChangesRun(run.record) ? writeSections(run) : viewsOf(run.record).sections(run)) {
    if (!section.table.rows.empty()) text += section.heading + "\n\n" + tableText(section.table) + '\n';
  }
  return text;
}

}  // namespace

std::string resultsText(const Analysis& run) {
  std::string text =
      singleLine(fmt::format("{} on {}: {}", runTitle(run.record), run.record.data, run.record.status));
  text += "\n\n" + figuresText(run);
  if (const Table load = loadTable(run); !load.rows.empty()) text += tableText(load) + '\n';
  if (const std::vector<double> scales = queryScales(run); !scales.empty()) {
    const Table ranking = rankingTable(run, scales.back(), rankingsAt(run, scales.back()));
    if (!ranking.rows.empty())
      text += titleAt("Ranking", run.record, scales.back()) + "\n\n" + tableText(ranking) + '\n';
  }
  for (const std::string& sentence : verdictOf(run)) text += singleLine(sentence) + '\n';
  return text;
}

}  // namespace limno
