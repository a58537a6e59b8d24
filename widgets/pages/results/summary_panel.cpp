#include "pages/results/summary_panel.h"

#include <QSplitter>

#include "models/table_view.h"
#include "report/charts/query_charts.h"
#include "report/profiles/query_details.h"
#include "report/ranking_views.h"
#include "report/suite_views.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {

SummaryPanel::Content SummaryPanel::Content::of(const Analysis& run) {
  const SuiteViews& views = viewsOf(run.record);
  Content content{decisionOf(run), views.overview(run)};
  if (const std::vector<double> scales = queryScales(run); views.ranksQueries && !scales.empty()) {
    content.charts.insert(content.charts.begin(),
                          rankingChart(run, scales.back(), rankingsAt(run, scales.back())));
    // With one set-up, its queries say more than its load or its index.
    content.charts.insert(content.charts.begin() + 1, perQueryChart(run, scales.back()));
  }
  std::erase_if(content.charts, [](const Chart& chart) { return chart.series.empty(); });
  content.charts.resize(std::min<size_t>(content.charts.size(), 1));
  if (!views.namesQueries || run.summary.empty()) return content;
  const double scale = run.summary.back().key.scale;
  if (const std::vector<std::string> queries = queriesByInterest(run, scale); !queries.empty()) {
    const QueryDetail worst = detailsOfQuery(run, scale, queries.front()).front();
    content.slowest = (worst.time->isUsable() ? tr("Slowest: %1 on %2, with a median of %3.")
                                              : tr("A problem: %1 on %2 (%3)."))
                          .arg(toQt(queries.front()), toQt(worst.setup), toQt(worst.outcome()));
  }
  return content;
}

SummaryPanel::SummaryPanel(Session& session)
    : charts_(new ChartGrid(session, "summaryCharts")),
      lead_(card(
          row({Grow{slowest_}, makeButton(tr("See why"), "seeWhy", [this] { Q_EMIT reasonWanted(); })}))) {
  slowest_->setObjectName("slowestQuery");
  text_->setWidgetResizable(true);
  text_->setAccessibleName(tr("Summary"));
  setLayout(row({makeSplitter("summarySplitter", text_, 560, boxed(column({Grow{charts_}, lead_})), 510)}));
}

void SummaryPanel::setContent(Content content) {
  const Decision& decision = content.decision;
  QBoxLayout* parts = column({});
  parts->setSpacing(3);
  const auto addPart = [&](const std::string& heading, const std::vector<std::string>& sentences) {
    if (parts->count() > 0) parts->addSpacing(6);
    parts->addWidget(makeParagraph(toQt(heading), Role::Heading));
    if (!sentences.empty()) parts->addWidget(makeParagraph(toQt(joined(sentences, " "))));
  };
  addPart(decision.question, {decision.answer.begin() + 1, decision.answer.end()});
  if (!decision.figures.rows.empty()) {
    auto* figures = new TableView(tr("Figures"), "summaryFigures");
    figures->setTable(decision.figures);
    figures->setWideColumn(1);
    figures->fitHeightToRows();
    parts->addWidget(figures);
  }
  for (const auto& [heading, sentences] : decision.parts) addPart(heading, sentences);
  parts->addStretch();
  parts->setContentsMargins(0, 0, 6, 0);
  text_->setWidget(boxed(parts));
  charts_->setCharts(std::move(content.charts));
  slowest_->setText(content.slowest);
  lead_->setVisible(!content.slowest.isEmpty());
}

}  // namespace limno
