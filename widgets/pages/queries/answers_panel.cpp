#include "pages/queries/answers_panel.h"

#include <mutex>

#include "base/units.h"
#include "ease/searcher.h"
#include "measure/timing.h"
#include "pages/queries/answer_picture.h"
#include "workload/query.h"

namespace limno {
namespace {

constexpr size_t kMostNodesDrawn = 9;

struct Tried {
  Query query;
  double seconds = 0;
  std::string warning;
  std::vector<AnswerView> answers;
};

}  // namespace

// The index is built by the first query that needs it.
struct AnswersPanel::Engine {
  explicit Engine(Dataset data) : dataset(std::move(data)) {}

  Tried answer(const std::string& text, const Job& job) {
    Tried tried{parseQuery(text)};
    const Graph& graph = dataset.graph;
    const std::lock_guard lock(mutex);
    if (!searcher) searcher.emplace(graph, buildRegionIndex(graph, dataset.info.radius, job));
    RankResult result;
    tried.seconds = timeOnce([&] { result = searcher->rank({tried.query}, job); });
    tried.warning = warnOfUnknownKeywords({{"", {tried.query}}}, graph);
    for (const RankedAnswer& ranked : result.answers)
      tried.answers.push_back(viewAnswer(graph, ranked, tried.query, kMostNodesDrawn));
    return tried;
  }

  const Dataset dataset;
  std::mutex mutex;
  std::optional<Searcher> searcher;
};

AnswersPanel::AnswersPanel() {
  message_->setObjectName("tryMessage");
  QWidget* area = scrollable(boxed(pictures_));
  area->setAccessibleName(tr("Answers"));
  area->setFocusPolicy(Qt::TabFocus);
  setLayout(column({message_, Grow{area}}));
  setMinimumWidth(300);
  connect(&loader_, &Loader::failed, this,
          [this](const QString& message) { showMessage(message, Role::Danger); });
}

void AnswersPanel::setDataset(const std::optional<Dataset>& dataset) {
  engine_ = dataset ? std::make_shared<Engine>(*dataset) : nullptr;
  clear();
}

void AnswersPanel::clear() {
  loader_.cancel();
  showMessage(engine_ ? tr("Choose a query and press Try to see its answers here.") : QString(), Role::Muted);
}

void AnswersPanel::tryQuery(const std::string& text) {
  if (!engine_) return;
  showMessage(tr("Searching…"), Role::Muted);
  loader_.start([engine = engine_, text](const Job& job) { return engine->answer(text, job); },
                [this](Tried tried) {
                  const QString query = toQt(queryText(tried.query));
                  QString message =
                      tried.answers.empty()
                          ? tr("No answers for “%1”: no region holds enough of its keywords.").arg(query)
                          : tr("The best answers for “%1”, found in %2.")
                                .arg(query, toQt(formatSeconds(tried.seconds)));
                  if (!tried.warning.empty()) message += u'\n' + tr("Warning: %1").arg(toQt(tried.warning));
                  showMessage(message, Role::Body);
                  for (AnswerView& answer : tried.answers) {
                    pictures_->insertWidget(pictures_->count() - 1,
                                            new AnswerPicture(pictures_->count(), std::move(answer)));
                  }
                });
}

void AnswersPanel::showMessage(const QString& message, Role role) {
  qDeleteAll(findChildren<AnswerPicture*>());
  setRole(message_, role);
  message_->setText(message);
}

}  // namespace limno
