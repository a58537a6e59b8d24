#include "pages/run/setup_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/setup_keys.h"
#include "harness/suite.h"
#include "support/fields.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kWorker = "worker";

KeyFields filledFields(Setup setup) {
  Setup defaults;
  KeyFields fields({{.keys = setupKeysOf(defaults)}});
  fields.showKeys({{.keys = setupKeysOf(setup)}});
  return fields;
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
  auto formats = itemsOf(driver.formats);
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
