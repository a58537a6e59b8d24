#include "pages/run/setup_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSpinBox>

#include "base/parallel.h"
#include "base/paths.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "suites/changes/metrics.h"
#include "support/fields.h"
#include "text/strings.h"

namespace limno {
namespace {

constexpr const char* kWorker = "worker";

// As QProcess::splitCommand() reads it back.
QString commandText(const std::vector<std::string>& command) {
  QStringList words;
  for (const std::string& word : command) {
    const QString text = toQt(word).replace(u'"', uR"(""")"_s);
    words << (std::ranges::any_of(word, isSpace) ? u'"' + text + u'"' : text);
  }
  return words.join(u' ');
}

QPlainTextEdit* makePairsField(const QString& title, const char* name, const QString& example,
                               const std::map<std::string, std::string>& pairs) {
  auto* field = new QPlainTextEdit;
  field->setObjectName(name);
  field->setAccessibleName(title);
  field->setPlaceholderText(example);
  field->setTabChangesFocus(true);
  field->setMinimumHeight(80);
  for (const auto& [key, value] : pairs) field->appendPlainText(toQt(key) + u" = "_s + toQt(value));
  return field;
}

std::map<std::string, std::string> pairsIn(const QPlainTextEdit* field) {
  std::map<std::string, std::string> pairs;
  const QString text = field->isEnabled() ? field->toPlainText() : QString();
  for (const QString& line : text.split(u'\n')) {
    if (line.trimmed().isEmpty()) continue;
    if (line.trimmed().indexOf(u'=') < 1)
      throw InputError(SetupDialog::tr("Write each setting as name = value.").toStdString());
    pairs[line.section(u'=', 0, 0).trimmed().toStdString()] = line.section(u'=', 1).trimmed().toStdString();
  }
  return pairs;
}

}  // namespace

SetupDialog::SetupDialog(const Setup& setup, std::vector<std::string> takenNames, const std::string& suite,
                         QWidget* parent, std::function<void(const Setup&)> then)
    : FormDialog(parent, tr("Set-up")),
      base_(setup),
      takenNames_(std::move(takenNames)),
      threads_(makeSpin(tr("Threads"), "setupThreads", -1, kMostThreads, tr("As the plan says"))),
      form_(new QFormLayout),
      settings_(makePairsField(tr("Settings"), "settings", tr("name = value, one a line"), setup.settings)),
      environment_(makePairsField(tr("Environment"), "environment", tr("PASSWORD = ${VARIABLE}, one a line"),
                                  setup.environment)) {
  choices_.push_back(format_);
  const bool forWrites = suite == kChangesSuite;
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
  threads_->setValue(setup.threads.value_or(-1));
  version_->setText(toQt(setup.version));
  version_->setPlaceholderText(tr("The pinned one"));
  connection_->setText(toQt(setup.connection));
  connection_->setPlaceholderText(tr("A private server; or host=… user=… password=${VARIABLE}"));
  command_->setText(commandText(setup.command));
  folder_->setText(toQt(setup.workingFolder));
  sql_->setText(toQt(setup.sql));
  problem_->setObjectName("setupProblem");

  for (QWidget* field : std::initializer_list<QWidget*>{name_, engine_, format_, threads_, version_,
                                                        connection_, command_, folder_})
    addField(form_, field);
  for (const SetupOption& option : setupOptions()) {
    const std::string key(option.key);
    if (key == "format" || (option.isForWrites && !forWrites)) continue;
    if (!option.choices.empty()) {
      QComboBox* combo = choices_.emplace_back(makeCombo(toQt(option.title), key.c_str()));
      auto choices = itemsOf(option.choices);
      choices.emplace(choices.begin(), tr("The default"), u""_s);
      refillCombo(combo, choices);
      chooseKey(combo, setup.option(key));
      addField(form_, combo);
      continue;
    }
    QLineEdit* field = options_.emplace_back(option, makeLineEdit(toQt(option.title), key.c_str())).second;
    const bool isNotInPlan = forWrites && option.kind == SetupOption::Kind::Buckets;
    field->setPlaceholderText(isNotInPlan ? tr("The default") : toQt(option.example));
    field->setText(toQt(setup.option(key)));
    addField(form_, field);
  }
  for (QWidget* field : std::initializer_list<QWidget*>{sql_, environment_, settings_})
    addField(form_, field);
  accept_ = setContent(column({Grow{scrollable(boxed(form_))}, problem_}), tr("Use this set-up"));
  resize(640, 640);
  showEngine();
  if (setup.has("format")) chooseKey(format_, setup.option("format"));

  for (const auto* field : findChildren<QLineEdit*>())
    connect(field, &QLineEdit::textChanged, this, &SetupDialog::check);
  for (const auto* field : {settings_, environment_})
    connect(field, &QPlainTextEdit::textChanged, this, &SetupDialog::check);
  for (const QComboBox* combo : choices_)
    connect(combo, &QComboBox::currentIndexChanged, this, &SetupDialog::check);
  connect(engine_, &QComboBox::currentIndexChanged, this, &SetupDialog::showEngine);
  connect(this, &QDialog::accepted, this, [this, then = std::move(then)] { then(this->setup()); });
  check();
  name_->setFocus();
}

Setup SetupDialog::setup() const {
  Setup setup{.name = textIn(name_),
              .engine = chosenKey(engine_),
              .version = textIn(version_),
              .sql = pathIn(sql_),
              .connection = textIn(connection_),
              .workingFolder = pathIn(folder_)};
  if (setup.name.empty()) throw InputError(tr("Give the set-up a name.").toStdString());
  if (std::ranges::count(takenNames_, setup.name) > 0)
    throw InputError(tr("Another set-up has this name.").toStdString());
  if (threads_->value() >= 0) setup.threads = threads_->value();
  for (const QString& word : QProcess::splitCommand(toQt(textIn(command_))))
    setup.command.push_back(word.toStdString());
  if (setup.engine == kWorker) {
    if (setup.command.empty()) throw InputError(tr("Name the worker's command.").toStdString());
    if (!base_.command.empty()) setup.engine = base_.engine;
  }
  for (const QComboBox* combo : choices_) {
    if (combo->isEnabled() && !chosenKey(combo).empty())
      setup.options[combo->objectName().toStdString()] = chosenKey(combo);
  }
  for (const auto& [option, field] : options_) {
    const std::string value = textIn(field);
    if (!value.empty())
      setup.options[std::string(option.key)] = option.holdsPath(value) ? absolutePath(value) : value;
  }
  setup.settings = pairsIn(settings_);
  setup.environment = pairsIn(environment_);
  return checkedSetup(setup);
}

void SetupDialog::showEngine() {
  const Driver& driver = chosenKey(engine_) == kWorker ? commandDriver() : findDriver(chosenKey(engine_));
  auto formats = itemsOf(driver.formats);
  formats.emplace(formats.begin(), tr("The engine's default"), u""_s);
  refillCombo(format_, formats);
  // Each is named after its key in a plan.
  std::vector<QWidget*> fields{version_, connection_, command_, folder_, sql_, environment_, settings_};
  fields.insert(fields.end(), choices_.begin(), choices_.end());
  for (const auto& [option, field] : options_) fields.push_back(field);
  for (QWidget* field : fields) {
    field->setEnabled(driver.takes(field->objectName().toStdString()));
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
