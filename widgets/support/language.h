#pragma once

#include <QString>

#include <vector>

namespace limno {

constexpr const char* kLanguageSetting = "language";

struct Language {
  QString code;
  QString ownName;
};

std::vector<Language> languages();

// Translates the window, Qt's own dialogs and the core's phrases, and sets how numbers are written. An empty
// or unknown code means the system's language, or else English. Call before any window or background work
// exists.
void installLanguage(const QString& code);

QString currentLanguage();

}  // namespace limno
