#include "pages/run/plan_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

#include "base/error.h"
#include "base/parallel.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/plan_keys.h"
#include "harness/suite.h"
#include "support/fields.h"

namespace limno {

PlanForm::PlanForm(Session& session) : fields_(commonKeys(base_)), timeout_(new QDoubleSpinBox) {
  timeout_->setAccessibleName(tr("Timeout"));
  timeout_->setRange(0.01, kLongestTimeout);
  timeout_->setSuffix(u" s"_s);
  seed_->setValidator(new QRegularExpressionValidator(QRegularExpression(u"\\d{1,18}"_s), this));
  threads_->setPlaceholderText(tr("One per core (%1)").arg(hardwareThreads()));
  setHelp(threads_, tr("Several numbers, as in 1, 2, 4, measure each set-up with each"));
  for (const Suite& suite : suites()) {
    suite_->addItem(toQt(suite.title()), toQt(suite.name));
    const SuiteForm* form = suiteForms_[std::string(suite.name)] =
        SuiteForm::make(std::string(suite.name), session);
    connect(form, &SuiteForm::changed, this, &PlanForm::changed);
    connect(form, &SuiteForm::dataChosen, this, &PlanForm::dataChosen);
    connect(form, &SuiteForm::queryEditorWanted, this, &PlanForm::queryEditorWanted);
  }
  setLayout(layOut());
  setHelp(timeout_, tr("How long one query or write may take"));
  setHelp(seed_, tr("For generated data and queries, and the order of the set-ups"));

  for (auto* field : findChildren<QLineEdit*>())
    connect(field, &QLineEdit::textChanged, this, &PlanForm::edited);
  for (auto* field : findChildren<QPlainTextEdit*>())
    connect(field, &QPlainTextEdit::textChanged, this, &PlanForm::edited);
  for (auto* field : findChildren<QSpinBox*>())
    connect(field, &QSpinBox::valueChanged, this, &PlanForm::edited);
  for (auto* field : findChildren<QCheckBox*>()) connect(field, &QCheckBox::toggled, this, &PlanForm::edited);
  for (auto* field : findChildren<QComboBox*>()) {
    if (field != suite_) connect(field, &QComboBox::currentIndexChanged, this, &PlanForm::edited);
  }
  connect(suite_, &QComboBox::currentIndexChanged, this, [this] { turnToSuite(chosenKey(suite_)); });
  connect(setups_, &SetupList::changed, this, &PlanForm::edited);
  connect(timeout_, &QDoubleSpinBox::valueChanged, this, &PlanForm::edited);
  connect(this, &PlanForm::edited, this, &PlanForm::changed);
  setPlan({});
}

QLayout* PlanForm::layOut() {
  const auto addSuiteRows = [this](SuiteForm::CommonSection section, QFormLayout* form) {
    for (const auto& [suite, suiteForm] : suiteForms_) {
      const int first = form->rowCount();
      suiteForm->addRowsTo(section, form);
      for (int row = first; row < form->rowCount(); ++row) suiteRows_.emplace_back(suite, form, row);
    }
  };
  QFormLayout* origin = fields_.addFields(new QFormLayout, {"name"});
  addField(origin, suite_);
  addSuiteRows(SuiteForm::CommonSection::Plan, origin);
  auto* engines = new QFormLayout;
  engines->addRow(setups_);
  addSuiteRows(SuiteForm::CommonSection::Engines, engines);
  auto* measuring = new QFormLayout;
  addField(measuring, threads_);
  addSuiteRows(SuiteForm::CommonSection::Measuring, measuring);
  addField(fields_.addFields(measuring, {"repetitions"}), timeout_);
  QFormLayout* more = fields_.addOtherFields(new QFormLayout);
  addField(more, seed_);

  QBoxLayout* first = column({section(tr("Plan"), origin)});
  QBoxLayout* second = column({section(tr("Engines"), engines), Grow{section(tr("Measuring"), measuring)},
                               rarelyNeeded(section(tr("More on measuring"), more))});
  for (const auto& [suite, form] : suiteForms_) {
    first->addWidget(form, 1);
    if (form->secondPart() != nullptr) second->insertWidget(1, form->secondPart());
  }
  return row({Grow{first}, Grow{second}});
}

bool PlanForm::event(QEvent* event) {
  if (event->type() == QEvent::ParentChange && parentWidget() != nullptr)
    parentWidget()->installEventFilter(this);
  if (event->type() == QEvent::LayoutRequest) arrangeColumns();
  return QWidget::event(event);
}

bool PlanForm::eventFilter(QObject* /*viewport*/, QEvent* event) {
  if (event->type() == QEvent::Resize) arrangeColumns();
  return false;
}

// The second column goes below the first where it would otherwise take scrolling sideways.
void PlanForm::arrangeColumns() {
  auto* columns = qobject_cast<QBoxLayout*>(layout());
  if (columns == nullptr || parentWidget() == nullptr) return;
  const int needed = columns->itemAt(0)->minimumSize().width() + columns->spacing() +
                     columns->itemAt(1)->minimumSize().width();
  columns->setDirection(needed > parentWidget()->width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void PlanForm::showSuite() {
  chooseKey(suite_, base_.suite);
  for (const auto& [suite, form, row] : suiteRows_) form->setRowVisible(row, suite == base_.suite);
  for (const auto& [suite, form] : suiteForms_) {
    form->setVisible(suite == base_.suite && form->layout() != nullptr);
    if (form->secondPart() != nullptr) form->secondPart()->setVisible(suite == base_.suite);
  }
}

void PlanForm::showAllSettings(bool all) {
  for (QWidget* part : findChildren<QWidget*>()) {
    if (part->property(kIsRarelyNeeded).toBool()) part->setVisible(all);
  }
}

std::optional<Plan> PlanForm::draftOf(const std::string& suite) const {
  if (suite == base_.suite) return planSoFar();
  return setAside_.contains(suite) ? std::optional(setAside_.at(suite)) : std::nullopt;
}

QString PlanForm::suiteTitle() const {
  return suite_->itemText(suite_->findData(toQt(base_.suite)));
}

void PlanForm::turnToSuite(const std::string& suite) {
  if (suite == base_.suite) return;
  if (!setAside_.contains(suite)) {
    Plan fresh = emptyPlan(suite);
    fresh.name = suite;
    if (const std::string_view first = findSuite(suite).firstSetup; !first.empty())
      fresh.setups = {readySetup(first)};
    return setPlan(fresh);
  }
  setAside_[base_.suite] = planSoFar();
  {
    // The suite's own fields still hold what was typed, even if that can't be read yet.
    const QSignalBlocker quiet(this);
    setCommonFields(setAside_.at(suite));
  }
  Q_EMIT changed();
}

void PlanForm::setPlan(const Plan& plan) {
  if (plan.suite != base_.suite) setAside_[base_.suite] = planSoFar();
  {
    const QSignalBlocker quiet(this);
    setCommonFields(plan);
    suiteForms_.at(plan.suite)->setPlan(plan);
  }
  Q_EMIT changed();
}

void PlanForm::setCommonFields(const Plan& plan) {
  base_ = plan;
  showSuite();
  fields_.showKeys(commonKeys(base_));
  setups_->setSetups(plan.setups, plan.suite);
  std::vector<size_t> threads = plan.threads;
  std::ranges::replace(threads, 0, hardwareThreads());
  threads_->setText(plan.threads == Plan().threads ? QString() : numbersText(threads));
  timeout_->setValue(plan.timeout);
  seed_->setText(QString::number(plan.seed));
}

void PlanForm::fillIn(Plan& plan) const {
  fields_.readKeys(commonKeys(plan));
  plan.setups = setups_->setups();
  // The field rounds, which must not change a plan that was only opened.
  if (std::abs(timeout_->value() - std::max(plan.timeout, timeout_->minimum())) > 0.005)
    plan.timeout = timeout_->value();
  plan.seed = seed_->text().toULongLong();
  plan.threads = numbersIn(threads_, kMostThreads);
  if (plan.threads.empty()) plan.threads = Plan().threads;
  suiteForms_.at(plan.suite)->fillIn(plan);
}

Plan PlanForm::planSoFar() const {
  Plan plan = base_;
  try {
    fillIn(plan);
    return checkedPlan(plan);
  } catch (const InputError&) {
    return plan;
  }
}

Plan PlanForm::plan() const {
  Plan plan = base_;
  fillIn(plan);
  if (plan.setups.empty()) throw InputError(tr("Choose at least one engine.").toStdString());
  return checkedPlan(plan);
}

}  // namespace limno
