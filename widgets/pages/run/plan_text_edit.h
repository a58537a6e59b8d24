#pragma once

#include <QPlainTextEdit>

#include "harness/plan/plan.h"

namespace limno {

// Shows a plan as TOML without its secrets, and reads the user's changes back with them.
class PlanTextEdit : public QPlainTextEdit {
  Q_OBJECT

 public:
  PlanTextEdit();

  // Sends no signal.
  void setPlan(const Plan& plan);
  // Paths are relative to `file`, if there is one. Throws InputError with the line.
  Plan plan(const std::string& file) const;

 Q_SIGNALS:
  void edited();

 private:
  std::vector<Setup> setups_;  // as last shown, with their secrets
  bool isShowing_ = false;
};

}  // namespace limno
