#include "report/export/run_page.h"

#include "base/phrase.h"
#include "report/charts/query_charts.h"
#include "report/decision.h"
#include "report/profiles/findings.h"
#include "report/profiles/query_details.h"
#include "report/run_tables.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {
namespace {

void addQuery(const std::vector<QueryDetail>& details, HtmlPage& page) {
  if (const std::string sql = sqlOf(details); !sql.empty()) page.preformatted(sql);
  for (const QueryDetail& detail : details) {
    page.heading(detail.setup + ": " + detail.outcome(), 4);
    if (!detail.problem.empty()) page.paragraph(detail.problem);
    if (const Table rows = differingRowsTable(detail); !rows.rows.empty()) page.table(rows);
    if (detail.profile == nullptr) continue;
    page.list(findingsOf(*detail.profile));
    page.table(operatorsTable(*detail.profile));
  }
}

void addQueries(const Analysis& run, HtmlPage& page) {
  if (run.summary.empty() || (run.queries.empty() && run.profiles.empty())) return;
  const double scale = run.summary.back().key.scale;
  page.heading(titleAt(phrase("SQL and profiles"), run.record, scale), 3);
  page.paragraph(
      phrase("Open a query to see what each set-up was asked, and how it went about it. The costliest "
             "operator is marked."));
  for (const std::string& query : queriesByInterest(run, scale)) {
    const std::vector<QueryDetail> details = detailsOfQuery(run, scale, query);
    std::vector<std::string> outcomes;
    outcomes.reserve(details.size());
    for (const QueryDetail& detail : details) outcomes.push_back(detail.setup + " " + detail.outcome());
    page.folded(query + ": " + joined(outcomes, ", "), [&] { addQuery(details, page); });
  }
}

}  // namespace

void addDecision(const Analysis& run, HtmlPage& page) {
  const Decision decision = decisionOf(run);
  page.heading(decision.question.empty() ? runTitle(run.record) : decision.question, 2);
  page.emphasized(decision.answer.front());
  for (const std::string& sentence : std::span(decision.answer).subspan(1)) page.paragraph(sentence);
  if (!decision.figures.rows.empty()) page.table(decision.figures);
  for (const auto& [heading, sentences] : decision.parts) {
    page.heading(heading, 4);
    page.list(sentences);
  }
}

void addEvidence(const Analysis& run, const std::vector<Section>& sections, const AddCharts& addCharts,
                 HtmlPage& page) {
  page.heading(phrase("The evidence: {} on {}", runTitle(run.record), run.record.data), 2);
  if (const Table problems = problemsTable(run); !problems.rows.empty()) {
    page.heading(phrase("Problems and warnings"), 3);
    page.table(problems);
  }
  for (const Section& section : sections) {
    page.heading(section.heading, 3);
    if (!section.explanation.empty()) page.paragraph(section.explanation);
    addCharts(section.charts);
    page.table(section.table);
  }
  addQueries(run, page);
  page.heading(phrase("How to repeat it"), 3);
  page.paragraph(
      phrase("Save this plan as plan.toml, and run 'limno run plan.toml'. It needs the data and the queries "
             "that it names, and any secret that stands as ***."));
  page.preformatted(run.record.plan);
  page.heading(phrase("Run and machine"), 3);
  page.table(runFactsTable(run.record));
}

}  // namespace limno
