#include "pages/history/trend_panel.h"

#include <QComboBox>

#include <set>

#include "history/history.h"
#include "report/charts/scale_charts.h"

namespace limno {
namespace {

constexpr size_t kMostRuns = 100;
constexpr size_t kMostPlans = 200;

std::string planKey(const RunRecord& run) {
  return run.planName + " · " + run.data;
}

}  // namespace

TrendPanel::TrendPanel(Session& session) : session_(session) {
  setLayout(column({row({labelFor(plans_), Grow{plans_}, Grow{note_}}), Grow{charts_}}));
  connect(&session, &Session::runsChanged, this, &TrendPanel::listPlans);
  connect(plans_, &QComboBox::currentIndexChanged, this, &TrendPanel::load);
  connect(&loader_, &Loader::failed, &session, &Session::problem);
}

void TrendPanel::showEvent(QShowEvent* /*event*/) {
  listPlans();
}

void TrendPanel::listPlans() {
  if (!isVisible()) return;
  lister_.start(
      [runs = session_.runs()](const Job&) {
        std::vector<std::string> newestFirst;
        std::set<std::string> seen;
        for (const RunRecord& run : *runs) {
          if (newestFirst.size() < kMostPlans && seen.insert(planKey(run)).second)
            newestFirst.push_back(planKey(run));
        }
        return newestFirst;
      },
      [this](const std::vector<std::string>& plans) {
        refillCombo(plans_, itemsOf(plans));
        load();
      });
}

void TrendPanel::load() {
  loader_.start(
      session_.afterUpdates(
          [runs = session_.runs(), plan = chosenKey(plans_)](const Workspace& workspace, const Job& job) {
            const History history(workspace);
            std::vector<Analysis> oldestFirst;
            for (const RunRecord& run : *runs) {
              job.checkpoint();
              if (planKey(run) != plan || !ranToItsEnd(run) || oldestFirst.size() == kMostRuns) continue;
              oldestFirst.insert(oldestFirst.begin(), {run, {}, summarize(history.samples(run.id))});
            }
            return trendCharts(oldestFirst);
          }),
      [this](std::vector<Chart> charts) {
        const size_t shown = charts.empty() ? 0 : charts.front().x.categories.size();
        note_->setText(shown < 2 ? tr("Run this plan again to see a trend.")
                                 : tr("The last %1 finished runs on the same data and queries.").arg(shown));
        charts_->setCharts(std::move(charts));
      });
}

}  // namespace limno
