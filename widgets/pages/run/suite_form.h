#pragma once

#include <QWidget>

#include "harness/plan/plan.h"
#include "pages/run/key_fields.h"

namespace limno {

class Session;

// A SuiteForm has the fields that only one suite's plans have. A derived class lays them out, and may add its
// own.
class SuiteForm : public QWidget, protected KeyFields {
  Q_OBJECT

 public:
  enum class CommonSection : uint8_t { Plan, Engines, Measuring };

  explicit SuiteForm(const std::string& suite);
  // Returns the suite's own form or, if it has none, a plain list of its fields.
  static SuiteForm* make(const std::string& suite, Session& session);

  // These two place fields outside the form itself: in a section that all suites have, and in the second
  // column.
  virtual void addRowsTo(CommonSection /*section*/, QFormLayout* /*form*/) {}
  virtual QWidget* secondPart() const { return nullptr; }
  virtual void setPlan(Plan plan);
  // Fills in all that can be read, and then throws InputError for a field that can't.
  virtual void fillIn(Plan& plan) const;

 Q_SIGNALS:
  // The form sends this when it has changed by itself, as after a dataset's renaming.
  void changed();
  void dataChosen();
  void queryEditorWanted();
};

}  // namespace limno
