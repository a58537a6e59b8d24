#include "session/plan_confirmation.h"

#include "base/phrase.h"
#include "harness/plan/plan_review.h"
#include "support/dialogs.h"
#include "support/text.h"

namespace limno {

void confirmRecordedPlan(Session& session, QWidget* parent, const QString& title, const Plan& plan,
                         const Continuation& then) {
  const auto review = std::make_shared<std::string>();
  session.update(
      [=](const Workspace&) { *review = whatPlanWouldRun(plan); },
      [=] {
        if (review->empty()) return then();
        confirmAfterReading(
            parent, title,
            toQt(phrase("This plan runs the programs, settings and SQL below with your rights. If the run "
                        "came from someone else, read them first.")),
            toQt(*review), then);
      });
}

}  // namespace limno
