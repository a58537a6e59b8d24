#pragma once

#include <functional>
#include <vector>

#include "harness/plan/setup.h"
#include "harness/plan/setup_keys.h"
#include "support/controls.h"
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

  Setup base_;
  std::vector<std::string> takenNames_;
  QLineEdit* name_ = makeLineEdit(tr("Name"), "setupName");
  QComboBox* engine_ = makeCombo(tr("Engine"), "setupEngine");
  QSpinBox* threads_;
  QLineEdit* version_ = makeLineEdit(tr("Version"), "version");
  QLineEdit* connection_ = makeLineEdit(tr("Connection"), "connection");
  QLineEdit* command_ = makeLineEdit(tr("Command"), "command");
  QLineEdit* folder_ = makeLineEdit(tr("Working folder"), "working_folder");
  QLineEdit* sql_ = makeLineEdit(tr("SQL file"), "sql");
  QComboBox* format_ = makeCombo(tr("Table format"), "format");
  std::vector<std::pair<SetupOption, QLineEdit*>> options_;  // but the format
  std::vector<QComboBox*> choices_;                          // the options that have them
  QFormLayout* form_;
  QPlainTextEdit* settings_;
  QPlainTextEdit* environment_;
  QLabel* problem_ = makeParagraph({}, Role::Danger);
  QPushButton* accept_ = nullptr;
};

}  // namespace limno
