#include "pages/results/task_panel.h"

#include <QComboBox>
#include <QSplitter>

#include "report/charts/query_charts.h"
#include "report/ranking.h"
#include "report/sample_explanation.h"
#include "report/verdict.h"
#include "report/wording.h"
#include "text/strings.h"

namespace limno {

TaskPanel::TaskPanel(Session& session, ResultTab tab)
    : tab_(std::move(tab)),
      scales_(makeCombo(tr("Scale"), (tab_.name + "Scale").c_str())),
      tasks_(makeCombo(tab_.choiceTitle.empty() ? tr("Task") : toQt(tab_.choiceTitle),
                       (tab_.name + "Task").c_str())),
      scaleChoice_(boxed(row({labelFor(scales_), scales_}))),
      taskChoice_(boxed(row({labelFor(tasks_), tasks_}))),
      table_(new TableView(toQt(tab_.title), (tab_.name + "Table").c_str())),
      charts_(new ChartGrid(session, (tab_.name + "Charts").c_str())) {
  note_->setObjectName(toQt(tab_.name + "Note"));
  findings_->setObjectName(toQt(tab_.name + "Findings"));
  findings_->hide();
  table_->setMinimumHeight(60);
  QSplitter* splitter =
      makeSplitter((tab_.name + "Splitter").c_str(), table_, 170, charts_, 240, Qt::Vertical);
  setLayout(column({findings_, Grow{splitter}, row({scaleChoice_, taskChoice_, Grow{note_}})}));
  for (QComboBox* combo : {scales_, tasks_})
    connect(combo, &QComboBox::currentIndexChanged, this, &TaskPanel::showChoice);
  for (const auto signal : {&TableView::clicked, &TableView::activated}) {
    connect(table_, signal, this, [this](const QModelIndex& index) {
      // With a modifier, the user is selecting rows to copy them.
      if (QGuiApplication::keyboardModifiers() == Qt::NoModifier && tab_.listsQueries)
        Q_EMIT queryPicked(scales_->currentData().toDouble(),
                           index.siblingAtColumn(0).data().toString().toStdString());
    });
  }
  connect(charts_, &ChartGrid::samplePicked, this, [this](size_t sample) {
    Q_EMIT queryPicked(run_->samples.at(sample).scale, run_->samples.at(sample).group);
    explainer_.start([run = run_, sample](
                         const Job&) { return shortened(joined(explainSample(*run, sample), " · "), 330); },
                     [this](const std::string& text) { note_->setText(toQt(text)); });
  });
}

void TaskPanel::setRun(std::shared_ptr<const Analysis> run, const ResultTab::Choices& choices) {
  run_ = std::move(run);
  std::vector<std::pair<QString, QVariant>> scales;
  const SuiteViews& views = viewsOf(run_->record);
  const bool hasTasks = views.ranksQueries && !views.namesQueries;
  for (const double scale : hasTasks ? queryScales(*run_) : scalesOf(*run_))
    scales.emplace(scales.begin(), toQt(scaleText(scale)), scale);
  scaleChoice_->setVisible(hasTasks || scales.size() > 1);
  taskChoice_->setVisible(hasTasks || !choices.empty());
  // A task that all the set-ups offer comes first.
  std::vector<std::string> tasks = tasksOf(*run_);
  const std::vector<std::string> common = commonTasks(*run_);
  std::ranges::stable_partition(
      tasks, [&](const std::string& task) { return std::ranges::count(common, task) > 0; });
  for (QComboBox* combo : {scales_, tasks_}) refillCombo(combo, {});
  refillCombo(scales_, scales);
  auto items = itemsOf(choices.empty() ? tasks : std::vector<std::string>());
  for (const auto& [title, key] : choices) items.emplace_back(toQt(title), toQt(key));
  refillCombo(tasks_, items);
  table_->setTable({});
  showChoice();
}

void TaskPanel::showChoice() {
  // The points on show refer to the samples of the run before.
  explainer_.cancel();
  charts_->setCharts({});
  note_->setText(toQt(tab_.explanation));
  viewLoader_.start([make = tab_.section, run = run_, scale = scales_->currentData().toDouble(),
                     task = chosenKey(tasks_)](const Job&) { return make(*run, scale, task); },
                    [this](Section view) {
                      findings_->setText(toQt(joined(view.findings, "\n")));
                      findings_->setVisible(!view.findings.empty());
                      table_->setTable(std::move(view.table));
                      charts_->setVisible(!view.charts.empty());
                      charts_->setCharts(std::move(view.charts));
                    });
}

}  // namespace limno
