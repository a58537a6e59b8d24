#include <algorithm>

#include "base/phrase.h"
#include "base/units.h"
#include "report/charts/query_charts.h"
#include "report/charts/setup_charts.h"
#include "report/concurrency_table.h"
#include "report/decision.h"
#include "report/profiles/findings.h"
#include "report/profiles/profile_tables.h"
#include "report/query_views.h"
#include "report/ranking.h"
#include "report/ranking_sentences.h"
#include "report/ranking_views.h"
#include "report/suite_views.h"
#include "report/tally.h"
#include "report/wording.h"
#include "suites/sql/metrics.h"
#include "suites/sql/ready_workloads.h"
#include "suites/sql/validate/answer_fingerprint.h"
#include "suites/sql/views/client_views.h"
#include "suites/sql/views/sql_tables.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string sqlTrust(const Analysis& run) {
  const Tally tally = tallyOf(run);
  if (tally.done == 0) return phrase("No query was measured.");
  if (tally.unchecked == 0)
    return phrase("Every answer was checked, and all agree ({} measured).", formatCount(tally.done));
  return phrase(
      "No answer was found wrong, but {} of {} are unchecked. A check takes another set-up or an expected "
      "result; where that is not enough, a warning says why.",
      formatCount(tally.unchecked), formatCount(tally.done));
}

std::vector<std::string> meanSentences(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  const Standing first = rankingOf(run, {kQueryStep}, scales.back()).standings.front();
  if (first.status != Status::Ok) return {};
  return {leadSentence(run.record, scales.back(), {kQueryStep}, first)};
}

Table translationsTable(const Analysis& run) {
  Table table{{{phrase("Query")}, {phrase("Engine")}, {"SQL"}}};
  constexpr std::string_view kFor = " for ";
  for (const auto& [key, sql] : run.record.environment) {
    const size_t gap = key.rfind(kFor);
    if (key.starts_with(kTranslationFact) && gap != std::string::npos)
      table.rows.push_back({key.substr(kTranslationFact.size(), gap - kTranslationFact.size()),
                            key.substr(gap + kFor.size()), singleLine(sql)});
  }
  return table;
}

Section translationsSection(const Analysis& run) {
  return {phrase("Translations"),
          phrase("sqlglot has translated these queries from the plan's dialect. To correct one, save your "
                 "own text as NAME.ENGINE.sql."),
          translationsTable(run)};
}

Section findingsSection(const Analysis& run, double scale) {
  return {titleAt(phrase("What slows the queries"), run.record, scale),
          phrase("These findings come from each engine's own profile of one more, untimed execution."),
          findingsTable(run, profilesOf(run, scale), run.profiles.size())};
}

std::vector<std::string> clientsFindings(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  const std::string sentence = scales.empty() ? "" : clientsSentence(run, scales.back());
  return sentence.empty() ? std::vector<std::string>() : std::vector{sentence};
}

std::vector<std::string> costSentences(const Analysis& run) {
  const std::vector<double> scales = queryScales(run);
  if (scales.empty()) return {};
  std::vector<std::string> sentences;
  for (const std::string& setup : setupsOf(run)) {
    // The largest cost of the step is that of all its queries.
    const std::string once = figureOf(run, setup, scales.back(), kCost, kQueryStep);
    const std::string month = figureOf(run, setup, scales.back(), kCost, kMonthStep);
    const auto isPartial = [&](const SummaryRow& row) {
      return row.key.setup == setup && row.key.scale == scales.back() && isQueryTime(row) && !row.isUsable();
    };
    if (once.empty() || std::ranges::any_of(run.summary, isPartial)) continue;
    sentences.push_back(month.empty()
                            ? phrase("{} costs {} for the workload.", setup, once)
                            : phrase("{} costs {} for the workload, and {} a month.", setup, once, month));
  }
  sentences.push_back(sentences.empty()
                          ? phrase("To see costs, give a set-up a 'price'. It must also answer every query.")
                          : sqlCostExplanation());
  return sentences;
}

std::vector<Section> sqlSections(const Analysis& run) {
  std::vector<Section> sections = querySections(run);
  auto next = sections.begin() + 1;
  for (const double scale : scalesOf(run)) {
    const Section queries{titleAt(phrase("Queries"), run.record, scale), sqlQueriesExplanation(),
                          sqlQueriesTable(run, scale)};
    const Section tables{titleAt(phrase("Tables"), run.record, scale), sqlLoadExplanation(),
                         sqlLoadTable(run, scale)};
    const Section cost{titleAt(phrase("Cost"), run.record, scale), sqlCostExplanation(),
                       sqlCostTable(run, scale)};
    next = sections.insert(next, {queries, findingsSection(run, scale), cost, tables}) + 4;
  }
  if (!run.summary.empty()) next = sections.insert(next, clientsSection(run, scalesOf(run).back())) + 1;
  if (Section translations = translationsSection(run); !translations.table.rows.empty())
    sections.insert(next, std::move(translations));
  return sections;
}

// These headings are not translated, because the terminal's output is in English only.
std::vector<Section> sqlTerminalSections(const Analysis& run) {
  std::vector<Section> sections;
  for (const double scale : scalesOf(run)) {
    sections.push_back({titleAt("Load time and size", run.record, scale), "", sqlLoadTable(run, scale)});
    sections.push_back({titleAt("Query times", run.record, scale), "", sqlQueriesTable(run, scale)});
    sections.push_back({titleAt("Cost", run.record, scale), "", sqlCostTable(run, scale)});
    constexpr size_t kSlowestShown = 3;
    sections.push_back({fmt::format("The slowest ('limno explain {} QUERY' has more)", run.record.id), "",
                        findingsTable(run, profilesOf(run, scale), kSlowestShown)});
  }
  sections.push_back({"Concurrency", "", concurrencyTable(run)});
  Table translations = translationsTable(run);
  for (std::vector<std::string>& row : translations.rows) row.back() = shortened(row.back(), 70);
  if (!translations.rows.empty())
    sections.push_back({"Translations (the report and --json have them whole)", "", translations});
  return sections;
}

// A lone set-up has no ranking, so its queries are shown.
Table sqlMainTable(const Analysis& run) {
  Table ranking = decisionOf(run).figures;
  return ranking.rows.empty() && !run.summary.empty() ? sqlQueriesTable(run, scalesOf(run).back()) : ranking;
}

std::vector<Chart> sqlOverview(const Analysis& run) {
  if (showsGrowth(run)) return scaleCharts(run);
  return setupCharts(run, run.summary.empty() ? 0 : run.summary.front().key.scale);
}

std::vector<ScaleSubject> sqlSubjects() {
  return subjectsWith("load-time", phrase("Load time"), "table-size", phrase("Table size"));
}

Axis scaleFactorAxis(const RunRecord& /*record*/) {
  return {phrase("Scale factor"), "", true};
}

std::vector<ResultTab> sqlTabs() {
  const auto only = [](Table (*table)(const Analysis&, double)) {
    return [=](const Analysis& run, double scale, const std::string&) {
      return Section{.table = table(run, scale)};
    };
  };
  return {
      {.name = "sqlQueries",
       .title = phrase("Query times"),
       .explanation = sqlQueriesExplanation() + " " + phrase("Click a query to see why it takes that long."),
       .section = only(sqlQueriesTable),
       .listsQueries = true},
      {"sqlTables", phrase("Loading"), sqlLoadExplanation(), only(sqlLoadTable)},

      {"sqlClients", phrase("Concurrency"), clientsSection({}, 0).explanation,
       [](const Analysis& run, double scale, const std::string&) { return clientsSection(run, scale); },
       [](const Analysis& run) { return !concurrencyTable(run).rows.empty(); }, true},
      {"sqlCost", phrase("Cost"), sqlCostExplanation(), only(sqlCostTable),
       [](const Analysis& run) {
         return std::ranges::any_of(run.summary,
                                    [](const SummaryRow& row) { return row.key.metric == kCost; });
       }},
      {"sqlTranslations", translationsSection({}).heading, translationsSection({}).explanation,
       [](const Analysis& run, double, const std::string&) {
         return Section{.table = translationsTable(run)};
       },
       [](const Analysis& run) { return !translationsTable(run).rows.empty(); }}};
}

}  // namespace

SuiteViews sqlViews() {
  return {.suite = kSqlSuite,
          .trust = sqlTrust,
          .question =
              [](const RunRecord& record, const std::string& setups) {
                if (const auto name = record.conditions.find("workload");
                    name != record.conditions.end() && readyWorkload(name->second) != nullptr)
                  return phrase("How fast do the queries derived from {} run with {}?",
                                readyWorkload(name->second)->benchmark, setups);
                return phrase("How fast do the queries on {} run with {}?", record.data, setups);
              },
          .findings = meanSentences,
          .moreFindings = clientsFindings,
          .costs = costSentences,
          .sections = sqlSections,
          .mainTable = sqlMainTable,
          .terminalSections = sqlTerminalSections,
          .tabs = sqlTabs,
          .overview = sqlOverview,
          .liveCharts = sqlOverview,
          .scaleSubjects = sqlSubjects,
          .scaleAxis = scaleFactorAxis,
          .growth = SuiteViews::Growth::WithSeveralScales,
          .ranksQueries = true,
          .namesQueries = true,
          .countFact = "rows",
          .buildingStep = kLoadStep,
          .haveSameAnswer = haveSameAnswer,
          .notice = workloadNotice};
}

}  // namespace limno
