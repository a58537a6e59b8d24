#include "pages/history/compare_panel.h"

#include <QStackedWidget>

#include "harness/plan/plan_file.h"
#include "history/history.h"
#include "report/charts/scale_charts.h"
#include "report/compare/change_views.h"
#include "report/compare/comparison_tables.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "text/strings.h"

namespace limno {

namespace {

// People put the old set-up before the new one.
std::vector<std::string> setupsInPlansOrder(const Analysis& run) {
  const std::vector<std::string> planned = namesOf(setupsOfRecordedPlan(run.record.plan));
  std::vector<std::string> setups = setupsOf(run);
  std::ranges::stable_sort(setups, {},
                           [&](const std::string& setup) { return std::ranges::find(planned, setup); });
  return setups;
}

}  // namespace

ComparePanel::ComparePanel(Session& session) : session_(session) {
  auto* views = new QStackedWidget;
  changes_->setAccessibleName(tr("Changes"));
  charts_->setAccessibleName(tr("More charts"));
  remarks_->setObjectName("compareRemarks");
  for (QWidget* view : std::initializer_list<QWidget*>{changes_, ratios_, differences_, charts_}) {
    views->addWidget(view);
    view_->addItem(view->accessibleName());
  }
  figures_ = views;
  keepRoomWhenHidden(figures_);
  verdict_->setObjectName("compareVerdict");
  differences_->setEmptyText(tr("Nothing that Limno records was different."));
  setups_->setLayout(row({labelFor(baseSetup_), Grow{baseSetup_}, labelFor(newSetup_), Grow{newSetup_}}));
  setups_->hide();
  setups_->layout()->setContentsMargins({});
  setLayout(
      column({row({labelFor(base_), Grow{base_}, labelFor(current_), Grow{current_}, labelFor(view_), view_}),
              setups_, card(column({verdict_, remarks_})), Grow{figures_}}));

  connect(view_, &QComboBox::currentIndexChanged, views, &QStackedWidget::setCurrentIndex);
  for (RunCombo* combo : {base_, current_}) connect(combo, &RunCombo::runChanged, this, &ComparePanel::load);
  for (QComboBox* combo : {baseSetup_, newSetup_})
    connect(combo, &QComboBox::activated, this, &ComparePanel::load);
  connect(&loader_, &Loader::failed, this,
          [this](const QString& message) { showVerdict(message, Role::Danger, false); });
}

void ComparePanel::compare(int64_t base, int64_t current) {
  hasPair_ = true;
  base_->choose(base);
  current_->choose(current);
}

void ComparePanel::showEvent(QShowEvent* /*event*/) {
  const std::vector<RunRecord>& runs = *session_.runs();
  if (!hasPair_ && runs.size() >= 2) {
    const auto fitting = std::find_if(runs.begin() + 1, runs.end(), [&](const RunRecord& run) {
      return whyIncomparable(run, runs[0]).empty();
    });
    compare(fitting == runs.end() ? runs[0].id : fitting->id, runs[0].id);
  }
  if (stale_) load();
}

void ComparePanel::load() {
  loader_.cancel();
  stale_ = !isVisible();
  if (stale_) return;
  if (base_->run() != current_->run()) setups_->hide();
  if (!base_->run() || !current_->run())
    return showVerdict(tr("There is no run to compare yet."), Role::Muted, false);
  showVerdict(tr("Comparing…"), Role::Muted, false);
  if (base_->run() == current_->run()) return loadSetups();
  loadRuns();
}

void ComparePanel::loadRuns() {
  loader_.start(session_.afterUpdates([baseId = base_->run(), currentId = current_->run()](
                                          const Workspace& workspace, const Job&) {
    const History history(workspace);
    const Analysis base = analyze(history.load(std::to_string(baseId.value_or(0))));
    const Analysis current = analyze(history.load(std::to_string(currentId.value_or(0))));
    return std::pair(compareRuns(base, current), scalesOf(current).size() > 1
                                                     ? overlaidCharts(base, current)
                                                     : viewsOf(current.record).overview(current));
  }),
                [this](std::pair<Comparison, std::vector<Chart>> result) {
                  showComparison(result.first, std::move(result.second));
                });
}

void ComparePanel::loadSetups() {
  struct Pair {
    std::vector<std::string> setups;
    std::string base;
    std::string current;
    Comparison comparison;
    std::vector<Chart> charts;
  };
  loader_.start(
      session_.afterUpdates([id = base_->run(), base = chosenKey(baseSetup_), current = chosenKey(newSetup_)](
                                const Workspace& workspace, const Job&) {
        const Analysis run = analyze(History(workspace).load(std::to_string(id.value_or(0))));
        Pair pair{setupsInPlansOrder(run), base, current};
        if (pair.setups.size() < 2) return pair;
        if (std::ranges::count(pair.setups, base) == 0 || std::ranges::count(pair.setups, current) == 0)
          std::tie(pair.base, pair.current) = std::tie(pair.setups[0], pair.setups[1]);
        if (pair.base != pair.current) pair.comparison = compareSetups(run, pair.base, pair.current);
        pair.charts = viewsOf(run.record).overview(run);
        return pair;
      }),
      [this](Pair pair) {
        setups_->setVisible(pair.setups.size() >= 2);
        if (pair.setups.size() < 2)
          return showVerdict(tr("This run has only one set-up, so choose a second run. To make one, select "
                                "this run under Runs and press Run again."),
                             Role::Muted, false);
        for (QComboBox* combo : {baseSetup_, newSetup_}) refillCombo(combo, itemsOf(pair.setups));
        chooseKey(baseSetup_, pair.base);
        chooseKey(newSetup_, pair.current);
        if (pair.base == pair.current)
          return showVerdict(tr("Choose two different set-ups."), Role::Muted, false);
        showComparison(pair.comparison, std::move(pair.charts));
      });
}

void ComparePanel::showComparison(const Comparison& comparison, std::vector<Chart> charts) {
  const std::vector<std::string> verdict = verdictOf(comparison);
  showVerdict(toQt(verdict.front()), Role::Heading, true);
  remarks_->setText(toQt(joined({verdict.begin() + 1, verdict.end()}, " ")));
  remarks_->setVisible(verdict.size() > 1);
  changes_->setCharts({changeChart(comparison)});
  ratios_->setTable(comparisonTable(comparison));
  differences_->setTable(differencesTable(comparison));
  charts_->setCharts(std::move(charts));
}

void ComparePanel::showVerdict(const QString& text, Role role, bool withFigures) {
  setRole(verdict_, role);
  verdict_->setText(text);
  remarks_->hide();
  figures_->setVisible(withFigures);
}

}  // namespace limno
