#include "cli/run_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal_fit.h"
#include "report/charts/query_charts.h"
#include "report/decision.h"
#include "report/ranking_views.h"
#include "report/suite_views.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string allTablesText(const Analysis& run) {
  std::string text;
  for (const Section& section : viewsOf(run.record).terminalSections(run)) {
    if (section.table.rows.empty()) continue;
    if (!section.heading.empty()) text += section.heading + "\n\n";
    text += tableText(section.table) + '\n';
  }
  if (const std::vector<double> scales = queryScales(run); !scales.empty()) {
    const Table ranking = rankingTable(run, scales.back(), rankingsAt(run, scales.back()));
    if (!ranking.rows.empty())
      text += titleAt("Ranking", run.record, scales.back()) + "\n\n" + tableText(ranking) + '\n';
  }
  return text;
}

std::string rankingText(const Analysis& run) {
  const auto ownTable = viewsOf(run.record).mainTable;
  const Table table = ownTable == nullptr ? decisionOf(run).figures : ownTable(run);
  return table.rows.empty() ? "" : narrowTableText(table) + '\n';
}

}  // namespace

std::string resultsText(const Analysis& run, bool hasAllTables) {
  std::vector<std::string> verdict = verdictOf(run);
  // The first sentence says whether the figures can be trusted, and so comes before the headline.
  if (std::string headline = headlineOf(run); std::ranges::count(verdict, headline) == 0)
    verdict.insert(verdict.begin() + 1, std::move(headline));
  const std::string title =
      fmt::format("{} on {}: {}", runTitle(run.record), run.record.data, run.record.status);
  return printable(wrappedLines({title}) + '\n' + (hasAllTables ? allTablesText(run) : rankingText(run)) +
                   wrappedLines(verdict));
}

std::string nextStepsText(const Analysis& run) {
  const int64_t id = run.record.id;
  Table steps{{{""}, {""}},
              {{"All tables:", fmt::format("limno history {} --verbose", id)},
               {"Charts and CSV:", fmt::format("limno report {} --out report", id)}}};
  if (!run.profiles.empty())
    steps.rows.push_back({"What slows a query:", fmt::format("limno explain {}", id)});
  return tableText(steps);
}

}  // namespace limno
