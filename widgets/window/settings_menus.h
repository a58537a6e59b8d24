#pragma once

#include "session/session.h"

class QMenu;
class QMenuBar;

namespace limno {

void applySavedTheme();

// Theme and language.
void addSettingsMenus(QMenu* menu, Session& session);
void addHelpMenu(QMenuBar* bar, const Session& session);

}  // namespace limno
