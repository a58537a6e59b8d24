#include "support/fields.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QRegularExpression>

#include "base/error.h"
#include "base/paths.h"
#include "support/text.h"
#include "tables/columns.h"
#include "text/strings.h"

namespace limno {

std::string textIn(const QLineEdit* field) {
  return field->testAttribute(Qt::WA_ForceDisabled) ? "" : field->text().trimmed().toStdString();
}

std::vector<std::string> wordsIn(const QLineEdit* field) {
  static const QRegularExpression kGaps(u"\\s*[,;]\\s*"_s);
  std::vector<std::string> words;
  for (const QString& word : field->text().trimmed().split(kGaps, Qt::SkipEmptyParts))
    words.push_back(word.toStdString());
  return words;
}

double numberIn(const QLineEdit* field) {
  const std::optional<double> number = parseReal(field->text().trimmed().toStdString());
  if (!number) refuseField(field, QCoreApplication::translate("limno::Fields", "use a number, such as 0.5."));
  return *number;
}

std::string pathIn(const QLineEdit* field) {
  const std::string text = textIn(field);
  return text.empty() ? text : absolutePath(text);
}

std::vector<std::string> pathsIn(const QLineEdit* field, const std::vector<std::string>& shown) {
  if (field->text() == toQt(joined(shown, ", "))) return shown;
  const std::string path = pathIn(field);
  return path.empty() ? std::vector<std::string>() : std::vector{path};
}

void refuseField(const QLineEdit* field, const QString& advice) {
  throw InputError(u"%1: %2"_s.arg(field->accessibleName(), advice).toStdString());
}

}  // namespace limno
