#pragma once

#include <QStyledItemDelegate>

#include "suites/keyword/query_model.h"

namespace limno {

// Edits a query, and completes the word at the cursor from the dataset's vocabulary.
class KeywordDelegate : public QStyledItemDelegate {
 public:
  KeywordDelegate(const QueryModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const override;

 private:
  const QueryModel& model_;
};

}  // namespace limno
