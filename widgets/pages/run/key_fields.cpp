#include "pages/run/key_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSpinBox>
#include <QTextDocumentFragment>

#include "base/error.h"
#include "base/units.h"
#include "support/fields.h"
#include "tables/values/number_text.h"
#include "text/strings.h"

namespace limno {
namespace {

using Texts = std::vector<std::string>;
using Pairs = std::map<std::string, std::string>;

template <class T>
T* valueOf(const Key& key) {
  return std::holds_alternative<T*>(key.value) ? std::get<T*>(key.value) : nullptr;
}

bool isCustom(const Key& key) {
  return std::holds_alternative<Key::Custom>(key.value);
}

// Returns nothing for a key that takes no whole number. One below the range stands for a key that is left
// out.
std::optional<int> wholeNumberOf(const Key& key) {
  if (const auto* number = valueOf<int>(key)) return *number;
  if (const auto* number = valueOf<size_t>(key)) return static_cast<int>(*number);
  if (const auto* number = valueOf<std::optional<int>>(key))
    return number->value_or(static_cast<int>(key.range.least) - 1);
  return {};
}

QWidget* makeField(const Key& key, const char* name) {
  const QString title = toQt(key.title);
  if (valueOf<bool>(key) != nullptr) return makeCheck(title, name);
  if (const std::optional<int> byDefault = wholeNumberOf(key))
    return makeSpin(title, name, std::min(static_cast<int>(key.range.least), *byDefault),
                    static_cast<int>(key.range.most), toQt(key.placeholder));
  if (valueOf<std::optional<bool>>(key) != nullptr) {
    QComboBox* combo = makeCombo(title, name);
    refillCombo(combo, {{toQt(phrase("The default")), u""_s},
                        {toQt(phrase("yes")), u"true"_s},
                        {toQt(phrase("no")), u"false"_s}});
    return combo;
  }
  if (!key.choices.empty()) {
    auto choices = itemsOf(key.choices);
    choices.emplace(choices.begin(), toQt(phrase("The default")), u""_s);
    QComboBox* combo = makeCombo(title, name);
    refillCombo(combo, choices);
    return combo;
  }
  if (valueOf<Pairs>(key) != nullptr || isCustom(key) || key.kind == Key::Kind::Script) {
    auto* lines = new QPlainTextEdit;
    lines->setObjectName(name);
    lines->setAccessibleName(title);
    lines->setPlaceholderText(toQt(key.placeholder));
    lines->setTabChangesFocus(true);
    lines->setFixedHeight(valueOf<Pairs>(key) == nullptr ? 64 : 80);
    return lines;
  }
  QLineEdit* edit = makeLineEdit(title, name);
  edit->setPlaceholderText(toQt(key.placeholder));
  return edit;
}

// QProcess::splitCommand() reads this text back.
QString commandText(const Texts& command) {
  QStringList words;
  for (const std::string& word : command) {
    const QString text = toQt(word).replace(u'"', uR"(""")"_s);
    words << (std::ranges::any_of(word, isSpace) ? u'"' + text + u'"' : text);
  }
  return words.join(u' ');
}

QString textOf(const Key& key) {
  if (isCustom(key)) return toQt(keyText(key));
  if (const auto* flag = valueOf<std::optional<bool>>(key))
    return *flag ? QVariant(**flag).toString() : QString();
  if (const auto* number = valueOf<std::optional<double>>(key))
    return *number ? toQt(exactNumber(**number)) : QString();
  if (const auto* number = valueOf<double>(key)) return toQt(exactNumber(*number));
  if (const auto* text = valueOf<std::string>(key)) return toQt(*text);
  if (const auto* texts = valueOf<Texts>(key))
    return key.kind == Key::Kind::CommandLine ? commandText(*texts) : toQt(joined(*texts, ", "));
  if (const auto* numbers = valueOf<std::vector<size_t>>(key)) return numbersText(*numbers);
  QStringList parts;
  if (const auto* scales = valueOf<std::vector<double>>(key)) {
    for (const double scale : *scales) parts << toQt(exactNumber(scale));
    return parts.join(u", "_s);
  }
  for (const auto& [name, value] : *std::get<Pairs*>(key.value)) parts << toQt(name) + u" = "_s + toQt(value);
  return parts.join(u'\n');
}

Pairs pairsIn(const QPlainTextEdit* field) {
  Pairs pairs;
  for (const QString& line : field->toPlainText().split(u'\n')) {
    if (line.trimmed().isEmpty()) continue;
    if (line.trimmed().indexOf(u'=') < 1) throw InputError(phrase("Write each setting as name = value."));
    pairs[line.section(u'=', 0, 0).trimmed().toStdString()] = line.section(u'=', 1).trimmed().toStdString();
  }
  return pairs;
}

void readLines(const QPlainTextEdit* field, const Key& key) {
  if (isCustom(key)) readKeyText(key, field->toPlainText().toStdString());
  if (auto* pairs = valueOf<Pairs>(key)) *pairs = pairsIn(field);
  if (auto* script = valueOf<std::string>(key)) *script = field->toPlainText().trimmed().toStdString();
}

Texts textsIn(const QLineEdit* edit, const Key& key, const Texts& shownPaths) {
  if (key.kind != Key::Kind::CommandLine)
    return key.kind == Key::Kind::Path ? pathsIn(edit, shownPaths) : wordsIn(edit);
  Texts words;
  for (const QString& word : QProcess::splitCommand(edit->text())) words.push_back(word.toStdString());
  return words;
}

std::vector<double> scalesIn(const QLineEdit* edit, Key::Range range) {
  if (range.least >= 1) {
    const std::vector<size_t> whole = numbersIn(edit, static_cast<size_t>(range.most));
    return {whole.begin(), whole.end()};
  }
  std::vector<double> scales;
  for (const std::string& word : wordsIn(edit)) {
    const std::optional<double> scale = parseReal(word);
    if (!scale) refuseField(edit, toQt(phrase("use numbers with a point, as in 0.1, 1.")));
    scales.push_back(*scale);
  }
  return scales;
}

void readLineEdit(const QLineEdit* edit, const Key& key, const Texts& shownPaths) {
  if (auto* number = valueOf<double>(key)) *number = numberIn(edit);
  if (auto* number = valueOf<std::optional<double>>(key))
    *number = textIn(edit).empty() ? std::nullopt : std::optional(numberIn(edit));
  if (auto* text = valueOf<std::string>(key))
    *text = key.holdsPath(textIn(edit)) ? pathIn(edit) : textIn(edit);
  if (auto* texts = valueOf<Texts>(key)) *texts = textsIn(edit, key, shownPaths);
  if (auto* numbers = valueOf<std::vector<size_t>>(key))
    *numbers = numbersIn(edit, static_cast<size_t>(key.range.most));
  if (auto* scales = valueOf<std::vector<double>>(key)) *scales = scalesIn(edit, key.range);
}

void readField(const QWidget* field, const Key& key, const Texts& shownPaths) {
  if (const auto* check = qobject_cast<const QCheckBox*>(field)) *valueOf<bool>(key) = check->isChecked();
  if (const auto* combo = qobject_cast<const QComboBox*>(field)) {
    const std::string choice = chosenKey(combo);
    if (auto* text = valueOf<std::string>(key)) *text = choice;
    if (auto* flag = valueOf<std::optional<bool>>(key))
      *flag = choice.empty() ? std::nullopt : std::optional(choice == "true");
  }
  if (const auto* lines = qobject_cast<const QPlainTextEdit*>(field)) readLines(lines, key);
  if (const auto* spin = qobject_cast<const QSpinBox*>(field)) {
    if (auto* number = valueOf<int>(key)) *number = spin->value();
    if (auto* number = valueOf<size_t>(key)) *number = static_cast<size_t>(spin->value());
    if (auto* number = valueOf<std::optional<int>>(key))
      *number = spin->value() < key.range.least ? std::nullopt : std::optional(spin->value());
  }
  if (const auto* edit = qobject_cast<const QLineEdit*>(field)) readLineEdit(edit, key, shownPaths);
}

// The key's name leads to its line in the plan's text, and to the manual.
QString helpOf(const std::string& name, const Key& key) {
  const QString help =
      key.tip.empty() ? QTextDocumentFragment::fromMarkdown(toQt(key.help)).toPlainText() : toQt(key.tip);
  return u"%1: %2"_s.arg(toQt(name), help);
}

}  // namespace

KeyFields::KeyFields(const std::vector<KeyTable>& tables, const std::string& prefix) {
  for (const auto& [name, key] : dottedKeys(tables)) {
    if (key.title.empty()) continue;
    names_.push_back(name);
    shownPaths_[name] = {};
    fields_[name] = makeField(key, (prefix + name).c_str());
    setHelp(fields_[name], helpOf(name, key));
  }
  unplaced_ = names_;
}

void KeyFields::showKeys(const std::vector<KeyTable>& tables) {
  for (const auto& [name, key] : dottedKeys(tables)) {
    if (key.title.empty()) continue;
    if (const auto* texts = valueOf<Texts>(key)) shownPaths_[name] = *texts;
    if (auto* check = qobject_cast<QCheckBox*>(field(name))) check->setChecked(*valueOf<bool>(key));
    if (auto* spin = qobject_cast<QSpinBox*>(field(name))) spin->setValue(wholeNumberOf(key).value_or(0));
    if (auto* combo = qobject_cast<QComboBox*>(field(name))) chooseKey(combo, textOf(key).toStdString());
    if (auto* lines = qobject_cast<QPlainTextEdit*>(field(name))) lines->setPlainText(textOf(key));
    if (auto* edit = qobject_cast<QLineEdit*>(field(name))) edit->setText(textOf(key));
  }
}

void KeyFields::readKeys(const std::vector<KeyTable>& tables) const {
  std::exception_ptr firstError;
  for (const auto& [name, key] : dottedKeys(tables)) {
    try {
      if (!key.title.empty() && !field(name)->testAttribute(Qt::WA_ForceDisabled))
        readField(field(name), key, shownPaths_.at(name));
    } catch (const InputError&) {
      if (!firstError) firstError = std::current_exception();
    }
  }
  if (firstError) std::rethrow_exception(firstError);
}

QWidget* KeyFields::takeField(const std::string& key) {
  std::erase(unplaced_, key);
  return field(key);
}

QFormLayout* KeyFields::addFields(QFormLayout* form, const std::vector<std::string>& keys) {
  for (const std::string& key : keys) addField(form, takeField(key));
  return form;
}

QFormLayout* KeyFields::addOtherFields(QFormLayout* form) {
  return addFields(form, std::exchange(unplaced_, {}));
}

}  // namespace limno
