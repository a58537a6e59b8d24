#include "pages/run/plan_text_edit.h"

#include <QFontDatabase>
#include <QScrollBar>

#include "harness/plan/plan_file.h"
#include "harness/plan/secrets.h"
#include "support/text.h"

namespace limno {

PlanTextEdit::PlanTextEdit() {
  setObjectName("planText");
  setAccessibleName(tr("The plan as TOML"));
  setTabChangesFocus(true);
  setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  connect(this, &QPlainTextEdit::textChanged, this, [this] {
    if (!isShowing_) Q_EMIT edited();
  });
}

void PlanTextEdit::setPlan(const Plan& plan) {
  const QString text = toQt(planTextWithoutSecrets(plan));
  const int scrolled = verticalScrollBar()->value();
  setups_ = plan.setups;
  isShowing_ = true;
  setPlainText(text);
  isShowing_ = false;
  verticalScrollBar()->setValue(scrolled);
}

Plan PlanTextEdit::plan(const std::string& file) const {
  Plan plan = parsePlan(document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toStdString(),
                        file.empty() ? "plan" : file);
  for (size_t place = 0; Setup & setup : plan.setups) {
    auto shown = std::ranges::find(setups_, setup.name, &Setup::name);
    // A set-up that is being renamed is still in its place.
    if (shown == setups_.end() && setups_.size() == plan.setups.size())
      shown = setups_.begin() + static_cast<ptrdiff_t>(place);
    if (shown != setups_.end() && shown->engine == setup.engine) setup = withSecretsOf(*shown, setup);
    ++place;
  }
  return plan;
}

}  // namespace limno
