#pragma once

#include <QComboBox>

#include <optional>

#include "session/session.h"

namespace limno {

// Chooses one of the history's runs, and keeps up with the history.
class RunCombo : public QComboBox {
  Q_OBJECT

 public:
  RunCombo(Session& session, const QString& purpose, const char* name);

  std::optional<int64_t> run() const;
  void choose(int64_t run);

 Q_SIGNALS:
  // Another run was chosen, or the chosen one has changed.
  void runChanged();

 private:
  void refill(std::optional<int64_t> wanted);
  void noteChange();

  Session& session_;
  std::optional<RunRecord> chosen_;
};

}  // namespace limno
