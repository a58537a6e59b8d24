#include "pages/page.h"

namespace limno {

Page::Page(Session& session, const QString& title)
    : session_(session),
      title_(title),
      header_(title.isEmpty() ? row({}) : row({makeLabel(title, Role::Title)})) {
  setAccessibleName(title);
  header_->addStrut(32);
  header_->setSpacing(20);
  setLayout(column({header_, Grow{body_}}));
  if (!title.isEmpty()) layout()->setContentsMargins(18, 12, 18, 12);
}

void Page::setTools(std::initializer_list<LayoutItem> tools) {
  tools_ = boxed(row(tools));
  header_->addWidget(tools_, 1);
}

void Page::setContent(QLayout* content) {
  content_ = boxed(content);
  body_->addWidget(content_);
}

void Page::setEmptyNote(const QString& heading, const QString& advice,
                        std::initializer_list<QWidget*> buttons) {
  QLabel* headingLabel = makeLabel(heading, Role::Figure);
  QLabel* adviceLabel = makeParagraph(advice, Role::Muted);
  adviceLabel->setFixedWidth(520);
  for (QLabel* label : {headingLabel, adviceLabel}) label->setAlignment(Qt::AlignHCenter);
  QBoxLayout* choices = row({Stretch{}, Stretch{}});
  for (QWidget* button : buttons) choices->insertWidget(choices->count() - 1, button);
  QBoxLayout* note =
      column({Stretch{}, headingLabel, row({Stretch{}, adviceLabel, Stretch{}}), choices, Stretch{}});
  note->setSpacing(14);
  emptyNote_ = boxed(note);
  emptyNote_->setObjectName("emptyNote");
  body_->addWidget(emptyNote_);
  showEmptyNote(true);
}

void Page::showEmptyNote(bool empty) {
  body_->setCurrentWidget(empty ? emptyNote_ : content_);
  if (tools_ != nullptr) tools_->setVisible(!empty);
}

void Page::showNoteOnRuns(bool empty) {
  showEmptyNote(empty);
  if (!empty || session_.historyProblem().isEmpty()) return;
  if (historyProblem_ == nullptr) {
    historyProblem_ = makeParagraph({}, Role::Danger);
    historyProblem_->setObjectName("historyProblem");
    historyProblem_->setAlignment(Qt::AlignCenter);
    body_->addWidget(historyProblem_);
  }
  historyProblem_->setText(session_.historyProblem());
  body_->setCurrentWidget(historyProblem_);
}

Loader* Page::makeLoader() {
  auto* loader = new Loader(this);
  connect(loader, &Loader::failed, &session_, &Session::problem);
  return loader;
}

QPushButton* Page::makePageButton(const QString& text, const char* name, PageId target, Role role) {
  return makeButton(text, name, [this, target] { Q_EMIT session_.pageWanted(target); }, role);
}

}  // namespace limno
