#include "suites/sql/tuning_job.h"

#include <QPointer>
#include <QWidget>

#include "run/runner.h"
#include "suites/sql/tuning/tuning_views.h"
#include "support/dialogs.h"
#include "support/text.h"

namespace limno {

void startTuning(Session& session, QWidget* parent, const Plan& plan) {
  const auto show = [&session, window = QPointer(parent)](const Tuning& tuning) {
    const std::string title = tuning.hasGain() ? phrase("Use the tuned plan") : phrase("Keep the plan");
    confirmAfterReading(window, toQt(title), toQt(phrase("Each try is a run in the history.")),
                        toQt(tuningText(tuning)), [&session, tuning] {
                          if (tuning.hasGain()) Q_EMIT session.planOffered(tuning.plan);
                        });
  };
  const RunOptions options{.frontEnd = "window", .onStarted = [&session](const RunRecord&) {
                             QMetaObject::invokeMethod(
                                 &session, [&session] { session.refresh(); }, Qt::QueuedConnection);
                           }};
  Q_EMIT session.aboutToMeasure();
  session.jobs().add(
      toQt(phrase("Tuning of {}", plan.name)),
      session.afterUpdates([=, &session](const Workspace& workspace, const Job& job) -> Continuation {
        const auto measure = [&](const Plan& one) { return runToItsEnd(workspace, one, options, job); };
        return [=, &session, tuning = tunePlan(plan, {.measure = measure})] {
          session.refresh([=] { show(tuning); });
        };
      }));
}

}  // namespace limno
