#include "pages/chart_grid.h"

#include <QAction>
#include <QGridLayout>

#include "charts/chart_view.h"
#include "support/dialogs.h"
#include "support/text.h"

namespace limno {

ChartGrid::ChartGrid(Session& session, const char* name) : session_(session), grid_(new QGridLayout(this)) {
  setObjectName(name);
  grid_->setContentsMargins({});
  grid_->setSpacing(8);
}

void ChartGrid::setCharts(std::vector<Chart> charts) {
  charts_ = std::move(charts);
  showCharts();
}

void ChartGrid::setLogAxes(bool on) {
  logAxes_ = on;
  showCharts();
}

void ChartGrid::showCharts() {
  while (views_.size() < charts_.size()) addView();
  const int columns = charts_.size() > 4 ? 3 : 2;
  for (size_t i = 0; i < views_.size(); ++i) {
    const auto place = static_cast<int>(i);
    if (const QLayoutItem* item = grid_->itemAtPosition(place / columns, place % columns);
        item == nullptr || item->widget() != views_[i])
      grid_->addWidget(views_[i], place / columns, place % columns);
    Chart chart = i < charts_.size() ? charts_[i] : Chart();
    if (!logAxes_) chart.x.log = chart.y.log = false;
    views_[i]->setChart(std::move(chart));
    views_[i]->setVisible(i < charts_.size());
  }
}

void ChartGrid::addView() {
  auto* view = new ChartView;
  view->setParent(this);
  const auto place = static_cast<int>(views_.size());
  views_.push_back(view);
  // Made after the rest of the page, it would otherwise come last for the Tab key.
  setTabOrder(place == 0 ? static_cast<QWidget*>(this) : views_[place - 1], view);
  connect(view, &ChartView::samplePicked, this, &ChartGrid::samplePicked);

  view->setContextMenuPolicy(Qt::ActionsContextMenu);
  QAction* save = view->addAction(tr("Save chart as…"), QKeySequence::Save, this, [this, view] {
    askFileToSave(
        this, tr("Save chart"), tr("Charts (*.png *.svg *.pdf)"), toQt(view->chart().id + ".png"),
        [this, chart = view->chart()](const std::string& path) { session_.exportChart(chart, path); });
  });
  save->setShortcutContext(Qt::WidgetShortcut);
}

}  // namespace limno
