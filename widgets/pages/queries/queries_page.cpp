#include "pages/queries/queries_page.h"

#include "suites/sql/sql_page.h"

namespace limno {

QueriesPage::QueriesPage(Session& session)
    : Page(session, tr("Queries")), sql_(new SqlPage(session)), keywords_(new KeywordPage(session)) {
  kinds_->setObjectName("queryKinds");
  kinds_->setAccessibleName(tr("Kind of queries"));
  kinds_->setDrawBase(false);
  kinds_->addTab(tr("SQL"));
  kinds_->addTab(tr("Keywords"));
  editors_->addWidget(sql_);
  editors_->addWidget(keywords_);
  setTools({kinds_, Stretch{}});
  setContent(row({editors_}));

  connect(kinds_, &QTabBar::currentChanged, editors_, &QStackedWidget::setCurrentIndex);
  connect(&session, &Session::sqlEditorWanted, this, [this] { turnTo(sql_); });
  connect(&session, &Session::sqlEditorWantedFor, this, [this] { turnTo(sql_); });
  connect(&session, &Session::datasetWanted, this, &QueriesPage::turnToSuit);
  connect(
      &session, &Session::datasetsChanged, this,
      [this, &session] {
        if (!session.datasets().empty())
          turnToSuit(std::ranges::max(session.datasets(), {}, &DatasetInfo::created).name);
      },
      Qt::SingleShotConnection);
}

void QueriesPage::turnTo(Page* editor) {
  kinds_->setCurrentIndex(editors_->indexOf(editor));
}

void QueriesPage::turnToSuit(const std::string& dataset) {
  const DatasetInfo* info = session().findDataset(dataset);
  if (info == nullptr || !info->mayHoldTables()) return showKeywords();
  Q_EMIT session().sqlEditorWanted(dataset);
}

bool QueriesPage::isSaved() const {
  return keywords_->isSaved() && sql_->files().isSaved();
}

void QueriesPage::saveNow() {
  keywords_->saveNow();
  sql_->files().saveNow();
}

void QueriesPage::saveOrAsk(const Continuation& then) {
  if (!keywords_->isSaved()) return keywords_->saveOrAsk(then);
  sql_->files().saveOrAsk(window(), then);
}

}  // namespace limno
