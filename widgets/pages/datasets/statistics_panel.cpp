#include "pages/datasets/statistics_panel.h"

#include <QSpinBox>

#include "base/units.h"
#include "report/datasets/dataset_charts.h"
#include "report/datasets/dataset_tables.h"
#include "report/wording.h"
#include "search/ease/index/radius.h"
#include "workspace/datasets.h"

namespace limno {

StatisticsPanel::StatisticsPanel(Session& session) : session_(session) {
  tabs_->setObjectName("datasetTabs");
  tabs_->addTab(charts_, tr("Charts"));
  for (TableView* table : {figures_, hubs_, keywords_, warnings_})
    tabs_->addTab(table, table->accessibleName());
  warnings_->setEmptyText(tr("Every record was read without a warning."));
  warnings_->setWideColumn(1);
  problem_->hide();
  setLayout(column({row({Grow{name_}, labelFor(radius_), radius_}), problem_, tiles_, Grow{tabs_}}));

  connect(radius_, &QSpinBox::valueChanged, this, &StatisticsPanel::load);
  connect(&loader_, &Loader::failed, this, &StatisticsPanel::showProblem);
}

void StatisticsPanel::setDataset(const DatasetInfo& info) {
  info_ = info;
  name_->setText(info.problem.empty() ? u"%1 · %2 %3"_s.arg(toQt(info.name), toQt(formatCount(info.records)),
                                                            toQt(recordsTitle(info.format)))
                                      : toQt(info.name));
  warnings_->setTable(warningsTable(info));
  tabs_->setTabText(tabs_->indexOf(warnings_),
                    info.warnings.empty() ? tr("Warnings") : tr("Warnings (%1)").arg(info.warnings.size()));
  const QSignalBlocker quiet(radius_);
  radius_->setValue(info.radius);
  load();
}

void StatisticsPanel::showEvent(QShowEvent* /*event*/) {
  if (stale_) load();
}

void StatisticsPanel::hideEvent(QHideEvent* /*event*/) {
  stale_ = stale_ || loader_.isBusy();
  loader_.cancel();
}

void StatisticsPanel::load() {
  constexpr size_t kListed = 1000;
  loader_.cancel();
  stale_ = !isVisible();
  if (stale_) return;
  problem_->hide();
  showFigures(u"…"_s, u"…"_s);
  charts_->setCharts(datasetCharts({.radius = radius_->value()}));
  for (TableView* table : {figures_, hubs_, keywords_}) table->setTable({});

  loader_.start(session_.afterUpdates([name = info_.name, radius = radius_->value()](
                                          const Workspace& workspace, const Job& job) {
    const auto [info, graph] = openDataset(workspace, name, job);
    chooseRadius(graph, info.radius, {radius}, job);
    return describeGraph(graph, buildRegionIndex(graph, radius, job), kListed, job);
  }),
                [this](const GraphStatistics& statistics) {
                  showFigures(toQt(formatCount(statistics.componentSizes.total())),
                              toQt(formatCount(statistics.regionSizes.total())));
                  charts_->setCharts(datasetCharts(statistics));
                  figures_->setTable(datasetFiguresTable(info_, statistics));
                  hubs_->setTable(hubsTable(statistics));
                  keywords_->setTable(topKeywordsTable(statistics));
                });
}

void StatisticsPanel::showFigures(const QString& components, const QString& regions) {
  tiles_->setFigures(
      {{tr("Nodes"), toQt(formatCount(info_.nodes))},
       {tr("Edges"), toQt(formatCount(info_.edges))},
       {tr("Keywords"), toQt(formatCount(info_.keywords)), tr("Different keywords in all nodes")},
       {tr("Components"), components, tr("Parts of the graph with no edge between them")},
       {tr("Regions"), regions,
        tr("The largest neighborhoods within the radius of a node: what a search ranks")},
       {tr("On disk"), toQt(formatBytes(static_cast<double>(info_.bytes)))}});
}

void StatisticsPanel::showProblem(const QString& message) {
  showFigures(u"–"_s, u"–"_s);
  problem_->setText(message);
  problem_->show();
}

}  // namespace limno
