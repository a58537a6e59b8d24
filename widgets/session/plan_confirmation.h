#pragma once

#include "session/session.h"

namespace limno {

// A run may have been imported from someone else. If its plan would run programs, settings or SQL, this lets
// the user read those before it calls back.
void confirmRecordedPlan(Session& session, QWidget* parent, const QString& title, const Plan& plan,
                         const Continuation& then);

}  // namespace limno
