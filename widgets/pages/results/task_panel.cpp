#include "pages/results/task_panel.h"

#include <QComboBox>
#include <QSplitter>

#include "report/charts/query_charts.h"
#include "report/ranking.h"
#include "report/suite_views.h"
#include "report/verdict.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {

TaskPanel::TaskPanel(Session& session, const std::string& name, const QString& title,
                     const QString& explanation, MakeView make)
    : make_(std::move(make)),
      explanation_(explanation),
      scales_(makeCombo(tr("Scale"), (name + "Scale").c_str())),
      tasks_(makeCombo(tr("Task"), (name + "Task").c_str())),
      scaleChoice_(boxed(row({labelFor(scales_), scales_}))),
      taskChoice_(boxed(row({labelFor(tasks_), tasks_}))),
      table_(new TableView(title, (name + "Table").c_str())),
      charts_(new ChartGrid(session, (name + "Charts").c_str())) {
  note_->setObjectName(toQt(name + "Note"));
  table_->setMinimumHeight(60);
  QSplitter* splitter = makeSplitter((name + "Splitter").c_str(), table_, 170, charts_, 240);
  splitter->setOrientation(Qt::Vertical);
  setLayout(column({Grow{splitter}, row({scaleChoice_, taskChoice_, Grow{note_}})}));
  for (QComboBox* combo : {scales_, tasks_})
    connect(combo, &QComboBox::currentIndexChanged, this, &TaskPanel::showChoice);
  connect(charts_, &ChartGrid::samplePicked, this, [this](size_t sample) {
    explainer_.start([run = run_, sample](
                         const Job&) { return shortened(joined(explainSample(*run, sample), " · "), 330); },
                     [this](const std::string& text) { note_->setText(toQt(text)); });
  });
}

void TaskPanel::offer(const QString& purpose, std::vector<std::pair<QString, QVariant>> choices) {
  tasks_->setAccessibleName(purpose);
  taskChoice_->findChild<QLabel*>()->setText(purpose);
  offered_ = std::move(choices);
}

void TaskPanel::setRun(std::shared_ptr<const Analysis> run) {
  run_ = std::move(run);
  std::vector<std::pair<QString, QVariant>> scales;
  const SuiteViews& views = viewsOf(run_->record);
  const bool hasTasks = views.ranksQueries && !views.namesQueries;
  for (const double scale : hasTasks ? queryScales(*run_) : scalesOf(*run_))
    scales.emplace(scales.begin(), toQt(scaleText(scale)), scale);
  scaleChoice_->setVisible(hasTasks || scales.size() > 1);
  taskChoice_->setVisible(hasTasks || !offered_.empty());
  // A task that all the set-ups offer comes first.
  std::vector<std::string> tasks = tasksOf(*run_);
  const std::vector<std::string> common = commonTasks(*run_);
  std::ranges::stable_partition(
      tasks, [&](const std::string& task) { return std::ranges::count(common, task) > 0; });
  for (QComboBox* combo : {scales_, tasks_}) refillCombo(combo, {});
  refillCombo(scales_, scales);
  refillCombo(tasks_, offered_.empty() ? itemsOf(tasks) : offered_);
  table_->setTable({});
  showChoice();
}

void TaskPanel::showChoice() {
  // The points on show refer to the samples of the run before.
  explainer_.cancel();
  charts_->setCharts({});
  note_->setText(explanation_);
  viewLoader_.start([make = make_, run = run_, scale = scales_->currentData().toDouble(),
                     task = chosenKey(tasks_)](const Job&) { return make(*run, scale, task); },
                    [this](View view) {
                      table_->setTable(std::move(view.table));
                      charts_->setVisible(!view.charts.empty());
                      charts_->setCharts(std::move(view.charts));
                    });
}

}  // namespace limno
