#pragma once

#include "session/session.h"

class QMenu;

namespace limno {

void applySavedTheme();

// Adds the menus for the theme and the language.
void addSettingsMenus(QMenu* menu, Session& session);
void addAboutAction(QMenu* menu, const Session& session);

}  // namespace limno
