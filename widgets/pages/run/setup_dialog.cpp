#include "pages/run/setup_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/setup_keys.h"
#include "harness/suite.h"
#include "support/fields.h"
#include "text/strings.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

constexpr const char* kWorker = "worker";

KeyFields filledFields(Setup setup) {
  Setup defaults;
  KeyFields fields({{.keys = setupKeysOf(defaults)}});
  fields.showKeys({{.keys = setupKeysOf(setup)}});
  return fields;
}

// Such a name, as "spark-delta-2", says no more than the engine and the format.
bool hasDefaultName(const Setup& setup) {
  const QString stem = toQt(setup.name).remove(QRegularExpression(u"-\\d+$"_s));
  return stem == toQt(setup.engine) || stem == toQt(setup.engine + "-" + setup.option("format"));
}

std::vector<std::string> formatsFor(const Driver& driver, const Suite& suite) {
  std::vector<std::string> formats = driver.formats;
  std::erase_if(formats, [&](const std::string& format) {
    const Offer* offer = driver.offer(suite.capability);
    return offer == nullptr ||
           !offer->whyNot({.engine = std::string(driver.name), .options = {{"format", format}}}).empty();
  });
  return formats;
}

}  // namespace

SetupDialog::SetupDialog(const Setup& setup, std::vector<std::string> takenNames, const std::string& suite,
                         QWidget* parent, std::function<void(const Setup&)> then)
    : FormDialog(parent, tr("Set-up")),
      base_(setup),
      takenNames_(std::move(takenNames)),
      suite_(findSuite(suite)),
      fields_(filledFields(setup)),
      form_(new QFormLayout) {
  const std::vector<Setup> ready = readySetupsFor(suite);
  std::vector<std::string> names = namesOf(drivers());
  std::erase_if(names, [&](const std::string& name) {
    return name != setup.engine && std::ranges::count(ready, name, &Setup::engine) == 0;
  });
  auto items = itemsOf(names);
  items.emplace_back(tr("A worker of your own"), toQt(kWorker));
  refillCombo(engine_, items);
  chooseKey(engine_, setup.command.empty() ? setup.engine : kWorker);
  name_->setText(toQt(setup.name));
  if (suite_.takesWriteOptions)
    fields_.field<QLineEdit>("buckets")->setPlaceholderText(toQt(phrase("The default")));
  problem_->setObjectName("setupProblem");

  for (QWidget* field : std::initializer_list<QWidget*>{name_, engine_, format_}) addField(form_, field);
  const std::array last{fields_.takeField("sql"), fields_.takeField("environment"),
                        fields_.takeField("settings")};
  fields_.addOtherFields(form_);
  for (QWidget* field : last) addField(form_, field);
  accept_ = setContent(column({Grow{scrollable(boxed(form_))}, problem_}), tr("Use this set-up"));
  resize(640, 640);
  showEngine();
  if (setup.has("format")) chooseKey(format_, setup.option("format"));

  for (const auto* field : findChildren<QLineEdit*>())
    connect(field, &QLineEdit::textChanged, this, &SetupDialog::check);
  for (const auto* field : findChildren<QPlainTextEdit*>())
    connect(field, &QPlainTextEdit::textChanged, this, &SetupDialog::check);
  for (const auto* combo : findChildren<QComboBox*>())
    connect(combo, &QComboBox::currentIndexChanged, this,
            combo == engine_ ? &SetupDialog::showEngine : &SetupDialog::check);
  followsEngine_ = hasDefaultName(setup);
  connect(name_, &QLineEdit::textEdited, this, [this] { followsEngine_ = false; });
  for (const QComboBox* combo : {engine_, format_})
    connect(combo, &QComboBox::currentIndexChanged, this, &SetupDialog::nameAfterEngine);
  connect(this, &QDialog::accepted, this, [this, then = std::move(then)] { then(this->setup()); });
  check();
  name_->setFocus();
}

Setup SetupDialog::setup() const {
  Setup setup{
      .name = textIn(name_), .engine = chosenKey(engine_), .options = {{"format", chosenKey(format_)}}};
  if (setup.name.empty()) throw InputError(tr("Give the set-up a name.").toStdString());
  if (std::ranges::count(takenNames_, setup.name) > 0)
    throw InputError(tr("Another set-up has this name.").toStdString());
  fields_.readKeys({{.keys = setupKeysOf(setup)}});
  dropEmptyOptions(setup);
  if (setup.engine == kWorker) {
    if (setup.command.empty()) throw InputError(tr("Name the worker's command.").toStdString());
    if (!base_.command.empty()) setup.engine = base_.engine;
  }
  return checkedSetup(setup);
}

void SetupDialog::showEngine() {
  const Driver& driver = chosenKey(engine_) == kWorker ? commandDriver() : findDriver(chosenKey(engine_));
  auto formats = itemsOf(formatsFor(driver, suite_));
  formats.emplace(formats.begin(), tr("The engine's default"), u""_s);
  refillCombo(format_, formats);
  Setup any;
  for (const Key& key : setupKeysOf(any)) {
    QWidget* field = key.name == "format" ? format_ : fields_.field(std::string(key.name));
    field->setEnabled(driver.takes(key.name) && suite_.takes(key));
    form_->setRowVisible(field, field->isEnabled());
  }
  check();
}

void SetupDialog::nameAfterEngine() {
  const std::string format = chosenKey(format_);
  if (followsEngine_)
    name_->setText(toQt(freeName(chosenKey(engine_) + (format.empty() ? "" : "-" + format), takenNames_)));
}

void SetupDialog::check() {
  try {
    setup();
    problem_->clear();
  } catch (const InputError& error) {
    problem_->setText(toQt(error.what()));
  }
  accept_->setEnabled(problem_->text().isEmpty());
}

}  // namespace limno
