#include "pages/run/suite_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "base/units.h"
#include "harness/suite.h"
#include "pages/queries/query_config_form.h"
#include "support/fields.h"
#include "text/strings.h"

namespace limno {
namespace {

// Returns them with their names as in "broker.address". They point into the plan.
std::vector<std::pair<std::string, Key>> titledKeysOf(Plan& plan) {
  std::vector<std::pair<std::string, Key>> keys;
  for (const KeyTable& table : findSuite(plan.suite).keys(plan)) {
    for (const Key& key : table.keys) {
      if (!key.title.empty())
        keys.emplace_back(fmt::format("{}{}{}", table.name, table.name.empty() ? "" : ".", key.name), key);
    }
  }
  return keys;
}

template <class T>
T* valueOf(const Key& key) {
  return std::holds_alternative<T*>(key.value) ? std::get<T*>(key.value) : nullptr;
}

QWidget* makeField(const Key& key, const std::string& name) {
  if (valueOf<bool>(key) != nullptr) return makeCheck(toQt(key.title), name.c_str());
  if (const int* byDefault = valueOf<int>(key)) {
    // A default below the range means that the key is left out.
    return makeSpin(toQt(key.title), name.c_str(), std::min(static_cast<int>(key.range.least), *byDefault),
                    static_cast<int>(key.range.most), toQt(key.placeholder));
  }
  QLineEdit* edit = makeLineEdit(toQt(key.title), name.c_str());
  edit->setPlaceholderText(toQt(key.placeholder));
  return edit;
}

QString textOf(const Key& key) {
  if (const auto* number = valueOf<double>(key)) return toQt(exactNumber(*number));
  if (const auto* text = valueOf<std::string>(key)) return toQt(*text);
  if (const auto* texts = valueOf<std::vector<std::string>>(key)) return toQt(joined(*texts, ", "));
  if (const auto* numbers = valueOf<std::vector<size_t>>(key)) return numbersText(*numbers);
  if (const auto* scales = valueOf<std::vector<double>>(key))
    return numbersText({scales->begin(), scales->end()});
  throw std::logic_error(fmt::format("the window has no field for the type of '{}'", key.name));
}

void readText(const QLineEdit* edit, const Key& key, const std::vector<std::string>& shownPaths) {
  const auto most = static_cast<size_t>(key.range.most);
  if (auto* number = valueOf<double>(key)) *number = numberIn(edit);
  if (auto* text = valueOf<std::string>(key)) *text = key.isPath ? pathIn(edit) : textIn(edit);
  if (auto* texts = valueOf<std::vector<std::string>>(key))
    *texts = key.isPath ? pathsIn(edit, shownPaths) : wordsIn(edit);
  if (auto* numbers = valueOf<std::vector<size_t>>(key)) *numbers = numbersIn(edit, most);
  if (auto* scales = valueOf<std::vector<double>>(key)) {
    const std::vector<size_t> whole = numbersIn(edit, most);
    scales->assign(whole.begin(), whole.end());
  }
}

}  // namespace

SuiteForm::SuiteForm(const std::string& suite) {
  Plan defaults = emptyPlan(suite);
  for (const auto& [name, key] : titledKeysOf(defaults)) {
    keys_.push_back(name);
    shownPaths_[name] = {};
    fields_[name] = makeField(key, fmt::format("{}.{}", suite, name));
    fields_[name]->setToolTip(toQt(key.tip));
  }
}

void SuiteForm::layOutPlainly(const QString& heading) {
  if (!fields_.empty()) setLayout(column({Grow{section(heading, addOtherFields(new QFormLayout))}}));
}

void SuiteForm::setPlan(const Plan& plan) {
  Plan bound = plan;
  for (const auto& [name, key] : titledKeysOf(bound)) {
    if (const auto* texts = valueOf<std::vector<std::string>>(key)) shownPaths_[name] = *texts;
    if (const bool* flag = valueOf<bool>(key)) {
      field<QCheckBox>(name)->setChecked(*flag);
    } else if (const int* number = valueOf<int>(key)) {
      field<QSpinBox>(name)->setValue(*number);
    } else {
      field<QLineEdit>(name)->setText(textOf(key));
    }
  }
}

void SuiteForm::fillIn(Plan& plan) const {
  for (const auto& [name, key] : titledKeysOf(plan)) {
    if (!field(name)->isEnabledTo(field(name)->parentWidget())) continue;
    if (bool* flag = valueOf<bool>(key)) {
      *flag = field<QCheckBox>(name)->isChecked();
    } else if (int* number = valueOf<int>(key)) {
      *number = field<QSpinBox>(name)->value();
    } else {
      readText(field<QLineEdit>(name), key, shownPaths_.at(name));
    }
  }
}

QWidget* SuiteForm::takeField(const std::string& key) {
  placed_.insert(key);
  return field(key);
}

QFormLayout* SuiteForm::addFields(QFormLayout* form, const std::vector<std::string>& keys) {
  for (const std::string& key : keys) {
    if (qobject_cast<QCheckBox*>(field(key)) != nullptr) {
      form->addRow(QString(), takeField(key));
    } else {
      addField(form, takeField(key));
    }
  }
  return form;
}

QFormLayout* SuiteForm::addOtherFields(QFormLayout* form) {
  std::vector<std::string> others = keys_;
  std::erase_if(others, [&](const std::string& key) { return placed_.contains(key); });
  return addFields(form, others);
}

}  // namespace limno
