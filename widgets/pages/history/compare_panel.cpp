#include "pages/history/compare_panel.h"

#include <QStackedWidget>

#include "history/history.h"
#include "report/charts/scale_charts.h"
#include "report/compare/comparison_tables.h"

namespace limno {

ComparePanel::ComparePanel(Session& session) : session_(session) {
  auto* views = new QStackedWidget;
  charts_->setAccessibleName(tr("Charts"));
  for (QWidget* view : std::initializer_list<QWidget*>{charts_, ratios_, differences_}) {
    views->addWidget(view);
    view_->addItem(view->accessibleName());
  }
  figures_ = views;
  keepRoomWhenHidden(figures_);
  verdict_->setObjectName("compareVerdict");
  differences_->setEmptyText(tr("Plan and machine were the same."));
  setLayout(
      column({row({labelFor(base_), Grow{base_}, labelFor(current_), Grow{current_}, labelFor(view_), view_}),
              card(row({verdict_})), Grow{figures_}}));

  connect(view_, &QComboBox::currentIndexChanged, views, &QStackedWidget::setCurrentIndex);
  for (RunCombo* combo : {base_, current_}) connect(combo, &RunCombo::runChanged, this, &ComparePanel::load);
  connect(&loader_, &Loader::failed, this,
          [this](const QString& message) { showVerdict(message, Role::Danger, false); });
}

void ComparePanel::compare(int64_t base, int64_t current) {
  base_->choose(base);
  current_->choose(current);
}

void ComparePanel::showEvent(QShowEvent* /*event*/) {
  const std::vector<RunRecord>& runs = *session_.runs();
  if (base_->run() == current_->run() && runs.size() >= 2) {
    const auto fitting = std::find_if(runs.begin() + 1, runs.end(), [&](const RunRecord& run) {
      return whyIncomparable(run, runs[0]).empty();
    });
    compare(fitting == runs.end() ? runs[1].id : fitting->id, runs[0].id);
  }
  if (stale_) load();
}

void ComparePanel::load() {
  loader_.cancel();
  stale_ = !isVisible();
  if (stale_) return;
  if (base_->run() == current_->run())
    return showVerdict(
        tr("Choose two different runs. If there is only one, select it under Runs and press Run again."),
        Role::Muted, false);
  showVerdict(tr("Comparing…"), Role::Muted, false);
  loader_.start(session_.afterUpdates([baseId = base_->run(), currentId = current_->run()](
                                          const Workspace& workspace, const Job&) {
    const History history(workspace);
    const Analysis base = analyze(history.load(std::to_string(baseId.value_or(0))));
    const Analysis current = analyze(history.load(std::to_string(currentId.value_or(0))));
    return std::pair(compareRuns(base, current), overlaidCharts(base, current));
  }),
                [this](std::pair<Comparison, std::vector<Chart>> result) {
                  showVerdict(linesToQt(verdictOf(result.first)), Role::Body, true);
                  ratios_->setTable(comparisonTable(result.first));
                  differences_->setTable(differencesTable(result.first));
                  charts_->setCharts(std::move(result.second));
                });
}

void ComparePanel::showVerdict(const QString& text, Role role, bool withFigures) {
  setRole(verdict_, role);
  verdict_->setText(text);
  figures_->setVisible(withFigures);
}

}  // namespace limno
