#pragma once

#include <functional>
#include <vector>

#include "harness/plan/setup.h"
#include "harness/suite.h"
#include "pages/run/key_fields.h"
#include "support/dialogs.h"

namespace limno {

// Edits one set-up. Only the fields that its engine takes are shown.
class SetupDialog : public FormDialog {
  Q_OBJECT

 public:
  SetupDialog(const Setup& setup, std::vector<std::string> takenNames, const std::string& suite,
              QWidget* parent, std::function<void(const Setup&)> then);

 private:
  // Throws InputError.
  Setup setup() const;
  void check();
  void showEngine();
  void nameAfterEngine();

  Setup base_;
  bool followsEngine_ = false;  // with its name
  std::vector<std::string> takenNames_;
  const Suite& suite_;
  KeyFields fields_;
  QLineEdit* name_ = makeLineEdit(tr("Name"), "setupName");
  QComboBox* engine_ = makeCombo(tr("Engine"), "setupEngine");
  QComboBox* format_ = makeCombo(tr("Table format"), "format");
  QFormLayout* form_;
  QLabel* problem_ = makeParagraph({}, Role::Danger);
  QPushButton* accept_ = nullptr;
};

}  // namespace limno
