#include "support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include "base/phrase.h"
#include "base/units.h"
#include "support/text.h"

namespace limno {
namespace {

bool isOffered(const QString& code) {
  return std::ranges::any_of(languages(), [&](const Language& language) { return language.code == code; });
}

}  // namespace

std::vector<Language> languages() {
  return {{u"en"_s, u"English"_s}, {u"de"_s, u"Deutsch"_s}};
}

void installLanguage(const QString& code) {
  const QString ofSystem = QLocale::system().name().left(2);
  QString chosen = isOffered(code) ? code : ofSystem;
  if (!isOffered(chosen)) chosen = u"en"_s;
  const QLocale locale = chosen == ofSystem ? QLocale::system() : QLocale(chosen);
  QLocale::setDefault(locale);
  setNumberMarks(locale.decimalPoint().toStdString(), locale.groupSeparator().toStdString());

  QCoreApplication* application = QCoreApplication::instance();
  qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
  for (const QString& file : {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_"_s),
                              u":/translations/limno_"_s}) {
    auto* translator = new QTranslator(application);
    if (translator->load(file + chosen)) QCoreApplication::installTranslator(translator);
  }
  setTranslator([](const std::string& pattern) {
    return QCoreApplication::translate("core", pattern.c_str()).toStdString();
  });
}

QString currentLanguage() {
  return QLocale().name().left(2);
}

}  // namespace limno
