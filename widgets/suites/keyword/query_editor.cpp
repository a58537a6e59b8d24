#include "suites/keyword/query_editor.h"

#include "suites/keyword/keyword_delegate.h"
#include "support/controls.h"

namespace limno {

QueryEditor::QueryEditor() {
  view_->setItemDelegateForColumn(QueryModel::kText, new KeywordDelegate(*model_, this));
  view_->setEditTriggers(GridView::DoubleClicked | GridView::EditKeyPressed | GridView::AnyKeyPressed);
  view_->setWideColumn(QueryModel::kText);
  view_->setWidestColumn(170);
  view_->setEmptyText(tr("No queries yet. Generate some, or add your own."));

  QPushButton* add =
      makeKeyButton(tr("Add"), "addQuery", {QKeySequence(QKeySequence::New)}, [this] { addRow(); });
  QPushButton* remove =
      makeKeyButton(tr("Delete"), "deleteQuery", deleteKeys(), [this] { removeSelected(); });
  QPushButton* up = makeKeyButton(tr("Up"), "moveUp", {Qt::ALT | Qt::Key_Up}, [this] { moveCurrent(-1); });
  QPushButton* down =
      makeKeyButton(tr("Down"), "moveDown", {Qt::ALT | Qt::Key_Down}, [this] { moveCurrent(1); });
  QPushButton* undo = makeButton(tr("Undo"), "undo", [this] { model_->undoStack().undo(); });
  QPushButton* tryIt = makeKeyButton(tr("Try"), "tryQuery", {Qt::CTRL | Qt::Key_T}, [this] { tryCurrent(); });
  setRole(tryIt, Role::Primary);
  setLayout(column({Grow{view_}, row({add, remove, up, down, undo, Stretch{}, tryIt})}));

  const auto updateButtons = [=, this] {
    for (QPushButton* button : {remove, up, down, tryIt}) button->setEnabled(currentRow() >= 0);
  };
  updateButtons();
  undo->setEnabled(false);
  connect(&model_->undoStack(), &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
  connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, updateButtons);
  connect(model_, &QueryModel::modelReset, this, [=, this] {
    goTo(0);
    updateButtons();
  });
}

QPushButton* QueryEditor::makeKeyButton(const QString& text, const char* name,
                                        const QList<QKeySequence>& keys,
                                        const std::function<void()>& action) {
  addShortcut(this, keys, action);
  QPushButton* button = makeButton(text, name, action);
  button->setToolTip(keys.front().toString(QKeySequence::NativeText));
  return button;
}

void QueryEditor::goTo(int row) {
  view_->selectionModel()->setCurrentIndex(model_->index(row, QueryModel::kText),
                                           QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void QueryEditor::addRow() {
  const int row = model_->rowCount();
  model_->insert(row, {{kOwnGroup, "", false}});
  view_->setFocus();
  goTo(row);
  view_->edit(view_->currentIndex());
}

void QueryEditor::removeSelected() {
  const std::vector<int> rows = view_->selectedRows();
  if (rows.empty()) return;
  view_->selectionModel()->clear();
  model_->remove(rows);
  goTo(std::min(rows.front(), model_->rowCount() - 1));
}

void QueryEditor::moveCurrent(int step) {
  const int row = currentRow();
  if (row < 0) return;
  model_->move(row, step);
  goTo(std::clamp(row + step, 0, model_->rowCount() - 1));
}

void QueryEditor::tryCurrent() {
  view_->setFocus();  // which commits an open editor
  if (currentRow() >= 0) Q_EMIT tryWanted(model_->queryRows().at(currentRow()).text);
}

}  // namespace limno
