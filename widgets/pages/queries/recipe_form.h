#pragma once

#include <QWidget>

#include "support/controls.h"
#include "workload/query_recipe.h"

namespace limno {

// The fields that say which groups of queries to generate.
class RecipeForm : public QWidget {
  Q_OBJECT

 public:
  RecipeForm();

  void setRecipe(const QueryRecipe& recipe);
  // Throws InputError, naming the field, for a list that can't be read.
  QueryRecipe recipe() const;

 Q_SIGNALS:
  void changed();

 private:
  QueryRecipe base_;  // keeps the settings that have no field
  QSpinBox* single_ = makeSpin(tr("Single keywords"), "single", 0, kMostQueriesAGroup);
  QLineEdit* random_ = makeLineEdit(tr("Random keywords"), "random");
  QLineEdit* connected_ = makeLineEdit(tr("Connected keywords"), "connected");
  QLineEdit* sampled_ = makeLineEdit(tr("Keywords of one node"), "sampled");
  QSpinBox* count_ = makeSpin(tr("Queries a group"), "count", 1, kMostQueriesAGroup);
};

// Whole numbers from 1 to `most`, between commas or spaces, in a field.
std::vector<size_t> numbersIn(const QLineEdit* field, size_t most);
QString numbersText(const std::vector<size_t>& numbers);

}  // namespace limno
