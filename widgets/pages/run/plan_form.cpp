#include "pages/run/plan_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

#include "base/error.h"
#include "base/parallel.h"
#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "harness/suite.h"
#include "pages/datasets/generate_dialog.h"
#include "search/generate/generators.h"
#include "suites/changes/changes_form.h"
#include "suites/changes/keys.h"
#include "suites/sql/sql_form.h"
#include "suites/stream/keys.h"
#include "suites/stream/stream_form.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<size_t> ascendingIn(const QLineEdit* field, size_t most) {
  std::vector<size_t> numbers = numbersIn(field, most);
  std::ranges::sort(numbers);
  return numbers;
}

SuiteForm* makeSuiteForm(const Suite& suite) {
  if (suite.name == kSqlSuite) return new SqlForm;
  if (suite.name == kChangesSuite) return new ChangesForm;
  if (suite.name == kStreamSuite) return new StreamForm;
  auto* plain = new SuiteForm(std::string(suite.name));
  plain->layOutPlainly(toQt(suite.title()));
  return plain;
}

QString dataTitle(const PlanData& data) {
  if (!data.dataset.empty()) return toQt(data.dataset);
  if (!data.generator.empty()) return PlanForm::tr("Generated: %1").arg(generatorTitle(data.generator));
  return data.sources.empty() ? PlanForm::tr("Choose the data…")
                              : PlanForm::tr("Files: %1").arg(toQt(fileName(data.sources.front())));
}

}  // namespace

PlanForm::PlanForm(Session& session) : session_(session), timeout_(new QDoubleSpinBox) {
  timeout_->setAccessibleName(tr("Timeout"));
  timeout_->setRange(0.01, kLongestTimeout);
  timeout_->setSuffix(u" s"_s);
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression(u"\\d{1,18}"_s), this));
  scales_->setPlaceholderText(tr("All of the data"));
  scales_->setToolTip(tr("How many records to take at each step, as in 2000, 4000, 8000"));
  threads_->setPlaceholderText(tr("One a core (%1)").arg(hardwareThreads()));
  threads_->setToolTip(tr("Several numbers, as in 1, 2, 4, measure each set-up with each"));
  clients_->setPlaceholderText(tr("No load"));
  clients_->setToolTip(tr("Measures throughput and latency with each number of clients, as in 1, 4, 16"));
  for (const std::string& task : taskNames()) tasks_.push_back(makeCheck(toQt(task), task.c_str()));
  for (const Suite& suite : suites()) {
    suite_->addItem(toQt(suite.title()), toQt(suite.name));
    suiteForms_[std::string(suite.name)] = makeSuiteForm(suite);
  }
  setLayout(layOut());

  for (auto* field : findChildren<QLineEdit*>())
    connect(field, &QLineEdit::textChanged, this, &PlanForm::edited);
  for (auto* field : findChildren<QSpinBox*>())
    connect(field, &QSpinBox::valueChanged, this, &PlanForm::edited);
  for (auto* field : findChildren<QCheckBox*>()) connect(field, &QCheckBox::toggled, this, &PlanForm::edited);
  connect(suiteForms_.at(kSqlSuite)->findChild<QComboBox*>(), &QComboBox::currentIndexChanged, this,
          &PlanForm::edited);
  connect(suite_, &QComboBox::currentIndexChanged, this, [this] { turnToSuite(chosenKey(suite_)); });
  connect(setups_, &SetupList::changed, this, &PlanForm::edited);
  connect(timeout_, &QDoubleSpinBox::valueChanged, this, &PlanForm::edited);
  connect(ownQueries_, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
  connect(data_, &QComboBox::activated, this, &PlanForm::dataChosen);
  connect(data_, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
  connect(this, &PlanForm::edited, this, &PlanForm::changed);
  connect(&session, &Session::datasetsChanged, this,
          [this] { listData(dataChoices_.at(data_->currentIndex())); });
  connect(&session, &Session::querySetsChanged, this, [this] { listOwnQueries(ownQueries_->currentData()); });
  connect(&session, &Session::datasetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            if (dataChoices_.at(data_->currentIndex()).dataset != name) return;
            listData({.dataset = newName});
            Q_EMIT changed();
          });
  connect(&session, &Session::querySetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            if (chosenKey(ownQueries_) != name) return;
            listOwnQueries(toQt(newName));
            Q_EMIT changed();
          });
  setPlan({});
}

QLayout* PlanForm::layOut() {
  const auto markKeywordRows = [this](QFormLayout* form, int first, int last) {
    for (int row = first; row <= last; ++row) keywordRows_.emplace_back(form, row);
  };
  auto* origin = new QFormLayout;
  for (QWidget* field : std::initializer_list<QWidget*>{name_, suite_, data_, scales_})
    addField(origin, field);
  markKeywordRows(origin, 2, 3);

  auto* queries = static_cast<QFormLayout*>(config_->layout());
  queries->addRow(QString(), drawEach_);
  addField(queries, ownQueries_);
  addField(queries, top_);
  queries->addRow(QString(), all_);
  keywordQueries_ = section(tr("Queries"), row({config_}));

  auto* search = new QFormLayout;
  auto* taskGrid = new QGridLayout;
  for (int i = 0; i < std::ssize(tasks_); ++i) taskGrid->addWidget(tasks_[i], i / 2, i % 2);
  const auto atTop = [](QLabel* label) {
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(0, 2, 0, 0);
    return label;
  };
  search->addRow(setups_);
  search->addRow(atTop(makeLabel(tr("Tasks"))), taskGrid);
  addField(search, radius_);
  search->addRow(QString(), forceRadius_);
  markKeywordRows(search, 1, search->rowCount() - 1);

  auto* measuring = new QFormLayout;
  for (QWidget* field :
       std::initializer_list<QWidget*>{threads_, clients_, warmups_, repetitions_, timeout_, seed_})
    addField(measuring, field);
  markKeywordRows(measuring, 1, 1);
  QBoxLayout* first = column({section(tr("Plan"), origin), Grow{keywordQueries_}});
  QBoxLayout* second = column({section(tr("Engines"), search), Grow{section(tr("Measuring"), measuring)}});
  for (const auto& [suite, form] : suiteForms_) {
    first->addWidget(form, 1);
    if (form->secondPart() != nullptr) second->insertWidget(1, form->secondPart());
  }
  return row({Grow{first}, Grow{second}});
}

void PlanForm::showSuite() {
  const bool isKeyword = base_.suite == kKeywordSuite;
  chooseKey(suite_, base_.suite);
  for (const auto& [form, row] : keywordRows_) form->setRowVisible(row, isKeyword);
  keywordQueries_->setVisible(isKeyword);
  for (const auto& [suite, form] : suiteForms_) {
    form->setVisible(suite == base_.suite && !form->isEmpty());
    if (form->secondPart() != nullptr) form->secondPart()->setVisible(suite == base_.suite);
  }
}

QString PlanForm::suiteTitle() const {
  return suite_->itemText(suite_->findData(toQt(base_.suite)));
}

void PlanForm::setAside() {
  try {
    setAside_[base_.suite] = plan();
  } catch (const InputError&) {
    setAside_[base_.suite] = planSoFar();
  }
}

void PlanForm::turnToSuite(const std::string& suite) {
  if (suite == base_.suite) return;
  if (!setAside_.contains(suite)) {
    Plan fresh = emptyPlan(suite);
    fresh.name = suite;
    return setPlan(fresh);
  }
  setAside();
  {
    // The suite's own fields still hold what was typed, even if that can't be read yet.
    const QSignalBlocker quiet(this);
    setCommonFields(setAside_.at(suite));
  }
  Q_EMIT changed();
}

void PlanForm::setPlan(const Plan& plan) {
  if (plan.suite != base_.suite) setAside();
  {
    const QSignalBlocker quiet(this);
    setCommonFields(plan);
    suiteForms_.at(plan.suite)->setPlan(plan);
    if (plan.suite == kKeywordSuite) setKeywordFields(plan);
  }
  Q_EMIT changed();
}

void PlanForm::setCommonFields(const Plan& plan) {
  base_ = plan;
  showSuite();
  name_->setText(toQt(plan.name));
  setups_->setSetups(plan.setups, plan.suite);
  std::vector<size_t> threads = plan.threads;
  std::ranges::replace(threads, 0, hardwareThreads());
  threads_->setText(plan.threads == Plan().threads ? QString() : numbersText(threads));
  warmups_->setValue(plan.warmups);
  repetitions_->setValue(plan.repetitions);
  timeout_->setValue(plan.timeout);
  seed_->setText(QString::number(plan.seed));
}

void PlanForm::setKeywordFields(const Plan& plan) {
  const auto& config = plan.config<KeywordConfig>();
  listData(plan.data);
  scales_->setText(numbersText({plan.scales.begin(), plan.scales.end()}));
  config_->setConfig(config.queries.config);
  listOwnQueries(toQt(config.queries.set));
  drawEach_->setChecked(config.queries.drawAtEachScale);
  for (QCheckBox* task : tasks_)
    task->setChecked(std::ranges::count(config.tasks, task->objectName().toStdString()) > 0);
  radius_->setValue(config.radius.value_or(0));
  forceRadius_->setChecked(config.forceRadius);
  top_->setValue(static_cast<int>(config.top));
  all_->setChecked(config.all);
  clients_->setText(numbersText(config.clients));
}

void PlanForm::listData(const PlanData& chosen) {
  std::vector<PlanData> choices;
  for (const DatasetInfo& info : session_.datasets()) choices.push_back({.dataset = info.name});
  for (const Generator& generator : generators())
    choices.push_back({.generator = std::string(generator.name)});
  if (std::ranges::find(choices, chosen) == choices.end()) choices.insert(choices.begin(), chosen);
  const QSignalBlocker quiet(data_);
  data_->clear();
  for (const PlanData& choice : choices) data_->addItem(dataTitle(choice));
  data_->setCurrentIndex(static_cast<int>(std::ranges::find(choices, chosen) - choices.begin()));
  dataChoices_ = std::move(choices);  // last, as `chosen` may be one of the old ones
}

// A plan's query file stays with it, and a set can come on top.
void PlanForm::listOwnQueries(const QVariant& chosen) {
  const std::string& file = base_.config<KeywordConfig>().queries.file;
  auto items = itemsOf(session_.querySets());
  items.emplace(items.begin(), file.empty() ? tr("None") : tr("File: %1").arg(toQt(fileName(file))), u""_s);
  if (std::ranges::none_of(items, [&](const auto& item) { return item.second == chosen; }))
    items.emplace_back(chosen.toString(), chosen);
  refillCombo(ownQueries_, items);
  ownQueries_->setCurrentIndex(ownQueries_->findData(chosen));
}

Plan PlanForm::planSoFar() const {
  Plan plan = base_;
  plan.name = name_->text().trimmed().toStdString();
  plan.setups = setups_->setups();
  plan.warmups = warmups_->value();
  plan.repetitions = repetitions_->value();
  // The field rounds, which must not change a plan that was only opened.
  if (std::abs(timeout_->value() - std::max(plan.timeout, timeout_->minimum())) > 0.005)
    plan.timeout = timeout_->value();
  plan.seed = seed_->text().toULongLong();
  if (plan.suite != kKeywordSuite) return plan;

  auto& config = plan.config<KeywordConfig>();
  plan.data = dataChoices_.at(data_->currentIndex());
  config.queries.set = chosenKey(ownQueries_);
  config.queries.drawAtEachScale = drawEach_->isChecked();
  config.tasks.clear();
  for (const QCheckBox* task : tasks_) {
    if (task->isChecked()) config.tasks.push_back(task->objectName().toStdString());
  }
  config.radius = radius_->value() > 0 ? std::optional(radius_->value()) : std::nullopt;
  config.forceRadius = forceRadius_->isChecked();
  config.top = static_cast<size_t>(top_->value());
  config.all = all_->isChecked();
  return plan;
}

Plan PlanForm::plan() const {
  Plan plan = planSoFar();
  plan.threads = ascendingIn(threads_, kMostThreads);
  if (plan.threads.empty()) plan.threads = Plan().threads;
  if (plan.setups.empty()) throw InputError(tr("Choose at least one engine.").toStdString());
  suiteForms_.at(plan.suite)->fillIn(plan);
  if (plan.suite != kKeywordSuite) return checkedPlan(plan);
  const std::vector<size_t> scales = ascendingIn(scales_, kLargestGeneratedScale);
  plan.scales.assign(scales.begin(), scales.end());
  plan.config<KeywordConfig>().queries.config = config_->config();
  plan.config<KeywordConfig>().clients = ascendingIn(clients_, kMostClients);
  if (plan.data.dataset.empty() && plan.data.generator.empty() && plan.data.sources.empty())
    throw InputError(tr("Choose the data to measure.").toStdString());
  return plan;
}

}  // namespace limno
