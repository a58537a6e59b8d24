#include "pages/history/history_page.h"

#include <QTabWidget>

#include "pages/history/compare_panel.h"
#include "pages/history/runs_panel.h"
#include "pages/history/trend_panel.h"

namespace limno {

HistoryPage::HistoryPage(Session& session) : Page(session, tr("History")) {
  auto* runs = new RunsPanel(session);
  auto* comparison = new ComparePanel(session);
  auto* tabs = new QTabWidget;
  tabs->setObjectName("historyTabs");
  tabs->addTab(runs, tr("Runs"));
  tabs->addTab(comparison, tr("Compare"));
  tabs->addTab(new TrendPanel(session), tr("Trend"));
  setContent(row({tabs}));
  setEmptyNote(tr("No runs yet"),
               tr("Every run is kept here, from the window and from the command line, to compare and to "
                  "follow over time."),
               {makePageButton(tr("Set up a run"), "historyToRun", PageId::Run, Role::Primary),
                makeButton(tr("Import runs…"), "emptyImportRuns", [runs] { runs->importRuns(); })});

  connect(&session, &Session::runsChanged, this,
          [this, &session] { showNoteOnRuns(session.runs()->empty()); });
  connect(runs, &RunsPanel::compareWanted, this, [=](int64_t base, int64_t current) {
    comparison->compare(base, current);
    tabs->setCurrentWidget(comparison);
  });
}

}  // namespace limno
