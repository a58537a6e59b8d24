#pragma once

#include "support/dialogs.h"
#include "workload/query_recipe.h"

namespace limno {

class RecipeDialog : public FormDialog {
  Q_OBJECT

 public:
  using Callback = std::function<void(const QueryRecipe& recipe, int seed)>;

  RecipeDialog(const QueryRecipe& recipe, int seed, QWidget* parent, Callback then);
};

}  // namespace limno
