#pragma once

#include "session/session.h"

namespace limno {

// Does what `limno tune` does as one of the session's jobs, shows the outcome over `parent`, and offers the
// tuned plan.
void startTuning(Session& session, QWidget* parent, const Plan& plan);

}  // namespace limno
