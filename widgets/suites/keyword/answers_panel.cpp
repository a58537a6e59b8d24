#include "suites/keyword/answers_panel.h"

#include <QComboBox>

#include <mutex>

#include "base/units.h"
#include "harness/timing/timing.h"
#include "report/datasets/answer_tables.h"
#include "search/queries/query.h"
#include "suites/keyword/answer_picture.h"
#include "suites/keyword/loaded_engine.h"

namespace limno {
namespace {

constexpr size_t kMostNodesDrawn = 9;

}  // namespace

struct AnswersPanel::Tried {
  Query query;
  double seconds = 0;
  std::string sentence;
  std::string warning;
  std::vector<AnswerView> pictures;
  Table table;
};

struct AnswersPanel::Engine {
  explicit Engine(IndexedDataset data) : dataset(std::move(data)) {}

  Tried answer(Task task, const std::string& text, const Job& job) {
    Tried tried{parseQuery(text)};
    const Graph& graph = dataset.graph;
    const int radius = dataset.info.radius;
    const std::lock_guard lock(mutex);
    if (!engine) engine.emplace("ease", dataset, radius, std::vector(kTasks.begin(), kTasks.end()), job);
    const TaskRequest request{task, {tried.query}};
    Answer answer;
    tried.seconds = timeOnce([&] { answer = engine->answer(request, job); });
    tried.sentence = answerSentence(request, radius, answer);
    tried.warning = warnOfUnknownKeywords({{"", {tried.query}}}, graph);
    if (task != Task::Rank) {
      tried.table = answerTable(graph, answer);
      return tried;
    }
    for (const RankedAnswer& ranked : std::get<RankedAnswers>(answer))
      tried.pictures.push_back(viewAnswer(graph, ranked, tried.query, kMostNodesDrawn));
    return tried;
  }

  const IndexedDataset dataset;
  std::mutex mutex;
  std::optional<LoadedEngine> engine;
};

AnswersPanel::AnswersPanel() : pictureArea_(scrollable(boxed(pictures_))) {
  message_->setObjectName("tryMessage");
  refillCombo(tasks_, itemsOf(taskNames()));
  pictureArea_->setAccessibleName(tr("Answers"));
  pictureArea_->setFocusPolicy(Qt::TabFocus);
  setLayout(column({row({labelFor(tasks_), tasks_, Stretch{}}), message_, Grow{pictureArea_}, Grow{table_}}));
  table_->hide();
  setMinimumWidth(300);
  connect(&loader_, &Loader::failed, this,
          [this](const QString& message) { showMessage(message, Role::Danger); });
  connect(tasks_, &QComboBox::currentIndexChanged, this, [this] {
    if (!lastText_.empty()) tryQuery(lastText_);
  });
}

void AnswersPanel::setDataset(const std::optional<IndexedDataset>& dataset) {
  engine_ = dataset ? std::make_shared<Engine>(*dataset) : nullptr;
  clear();
}

void AnswersPanel::clear() {
  loader_.cancel();
  lastText_.clear();
  showMessage(engine_ ? tr("Choose a query and press Try to see its answers here.") : QString(), Role::Muted);
}

void AnswersPanel::tryQuery(const std::string& text) {
  if (!engine_) return;
  lastText_ = text;
  showMessage(tr("Searching…"), Role::Muted);
  loader_.start([engine = engine_, task = parseTask(chosenKey(tasks_)),
                 text](const Job& job) { return engine->answer(task, text, job); },
                [this](Tried tried) { present(std::move(tried)); });
}

void AnswersPanel::present(Tried tried) {
  QString message =
      tr("Searched for “%1” in %2.").arg(toQt(queryText(tried.query)), toQt(formatSeconds(tried.seconds)));
  if (!tried.warning.empty()) message += u'\n' + tr("Warning: %1").arg(toQt(tried.warning));
  showMessage(message + u'\n' + toQt(tried.sentence), Role::Body);
  for (AnswerView& answer : tried.pictures)
    pictures_->insertWidget(pictures_->count() - 1, new AnswerPicture(pictures_->count(), std::move(answer)));
  pictureArea_->setVisible(tried.table.rows.empty());
  table_->setVisible(!tried.table.rows.empty());
  table_->setTable(std::move(tried.table));
}

void AnswersPanel::showMessage(const QString& message, Role role) {
  qDeleteAll(findChildren<AnswerPicture*>());
  table_->hide();
  pictureArea_->show();
  setRole(message_, role);
  message_->setText(message);
}

}  // namespace limno
