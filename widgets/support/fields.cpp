#include "support/fields.h"

#include <QLineEdit>
#include <QRegularExpression>

#include "base/error.h"
#include "base/paths.h"
#include "base/phrase.h"
#include "base/units.h"
#include "support/text.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {

std::string textIn(const QLineEdit* field) {
  return field->text().trimmed().toStdString();
}

std::vector<std::string> wordsIn(const QLineEdit* field) {
  static const QRegularExpression kGaps(u"\\s*[,;]\\s*"_s);
  std::vector<std::string> words;
  for (const QString& word : field->text().trimmed().split(kGaps, Qt::SkipEmptyParts))
    words.push_back(word.toStdString());
  return words;
}

double numberIn(const QLineEdit* field) {
  const std::optional<double> number = parseReal(textIn(field));
  if (!number) refuseField(field, toQt(phrase("use a number, such as 0.5.")));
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

std::vector<size_t> numbersIn(const QLineEdit* field, size_t most) {
  static const QRegularExpression kGaps(u"[,;\\s]+"_s);
  std::vector<size_t> numbers;
  for (const QString& word : field->text().split(kGaps, Qt::SkipEmptyParts)) {
    const std::optional<uint64_t> number = parseWholeNumber(word.toStdString());
    // A leading zero is what is left of "2,000".
    if (!number || *number > most || word.startsWith(u'0'))
      refuseField(field, toQt(phrase("use whole numbers from 1 to {}, with no marks inside a number.",
                                     formatCount(most))));
    if (std::ranges::find(numbers, *number) == numbers.end()) numbers.push_back(*number);
  }
  return numbers;
}

QString numbersText(const std::vector<size_t>& numbers) {
  QStringList words;
  for (const size_t number : numbers) words << QString::number(number);
  return words.join(u", "_s);
}

}  // namespace limno
