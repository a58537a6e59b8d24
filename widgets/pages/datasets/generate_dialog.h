#pragma once

#include "session/session.h"
#include "support/dialogs.h"

namespace limno {

// Starts generating a dataset when accepted.
class GenerateDialog : public FormDialog {
  Q_OBJECT

 public:
  GenerateDialog(Session& session, QWidget* parent);
};

// "Papers", "Movie ratings", "Log lines".
QString generatorTitle(std::string_view name);

}  // namespace limno
