#include "pages/live_page.h"

#include "base/units.h"
#include "harness/plan/plan_file.h"
#include "report/suite_views.h"
#include "report/tally.h"
#include "report/verdict.h"
#include "report/wording.h"

namespace limno {

LivePage::LivePage(Session& session) : Page(session, tr("Live")) {
  pause_ = makeButton(tr("Pause drawing"), "pauseDrawing", [this] { refresh(); });
  pause_->setCheckable(true);
  pause_->setToolTip(tr("The run goes on. Without drawing, it has the processor to itself."));
  results_ = makeButton(
      tr("Show the results"), "showResults",
      [this, &session] {
        Q_EMIT session.resultsWanted(run_);
        Q_EMIT session.pageWanted(PageId::Results);
      },
      Role::Primary);
  setTools({Grow{state_}, pause_, results_});
  setContent(column({counts_, problem_, Grow{charts_}}));
  problem_->hide();
  setEmptyNote(
      tr("Nothing is running"), tr("Start a run, and its charts fill in here as the samples arrive."),
      {makePageButton(tr("Set up a run"), "liveToRun", PageId::Run, Role::Primary),
       makeButton(tr("Run the demo"), "liveDemo", [&session] { session.startRun(readyPlan("demo")); })});

  timer_.setInterval(400);
  connect(&timer_, &QTimer::timeout, this, [this] {
    if (!loader_->isBusy()) refresh();
  });
  connect(&session, &Session::runStarted, this, &LivePage::follow);
  connect(&session, &Session::runEnded, this, [this](const RunRecord& record) {
    if (record.id == run_) showState(record);
  });
}

void LivePage::follow(const std::shared_ptr<LiveFeed>& feed, const RunRecord& record) {
  feed_ = feed;
  problem_->hide();
  run_ = record.id;
  doneTitle_ = viewsOf(record).talliesWrites ? tr("Writes and reads done") : tr("Queries done");
  charts_->setCharts(viewsOf(record).liveCharts({record}));
  showEmptyNote(false);
  showState(record);
  Q_EMIT session().pageWanted(PageId::Live);
}

void LivePage::showState(const RunRecord& record) {
  const bool running = record.status == kRunning;
  state_->setText(
      tr("%1 on %2: %3").arg(toQt(runTitle(record)), toQt(record.data), toQt(runStatusTitle(record.status))));
  pause_->setChecked(false);
  pause_->setVisible(running);
  results_->setVisible(!running);
  if (running) {
    timer_.start();
  } else {
    timer_.stop();
  }
  refresh();
}

void LivePage::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void LivePage::refresh() {
  if (!feed_ || !isVisible()) return;
  const Tally tally = feed_->tally();
  const auto trouble = [](const QString& name, uint64_t count) {
    return FigureTiles::Figure{name, toQt(formatCount(count)), {}, count > 0};
  };
  counts_->setFigures(
      {{doneTitle_, toQt(formatCount(tally.done)), tr("Each repetition counts; warm-ups don't")},
       trouble(tr("Wrong"), tally.wrong),
       trouble(tr("Failed"), tally.failed),
       trouble(tr("Timed out"), tally.timedOut)});
  if (pause_->isChecked()) return loader_->cancel();
  loader_->start(
      [feed = feed_](const Job&) {
        const Analysis run = analyze(feed->snapshot());
        std::vector<std::string> problems = problemsOf(run);
        if (!run.record.error.empty()) problems.insert(problems.begin(), run.record.error);
        return std::pair(viewsOf(run.record).liveCharts(run), linesToQt(problems));
      },
      [this](std::pair<std::vector<Chart>, QString> shown) {
        charts_->setCharts(std::move(shown.first));
        problem_->setText(shown.second);
        problem_->setVisible(!shown.second.isEmpty());
      });
}

}  // namespace limno
