#include "pages/run/changes_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "base/error.h"
#include "base/units.h"
#include "generate/generators.h"
#include "pages/queries/recipe_form.h"
#include "support/dialogs.h"
#include "support/fields.h"
#include "text/strings.h"

namespace limno {

ChangesForm::ChangesForm() : table_(new QFormLayout), capture_(new QFormLayout) {
  source_->setPlaceholderText(tr("Generated rows"));
  source_->setToolTip(tr("Your own table, as CSV, JSON or Parquet"));
  key_->setPlaceholderText(tr("Its column, or several"));
  rows_->setToolTip(tr("Several sizes, as in 100000, 1000000, are measured one after another"));
  for (QLineEdit* field : {updates_, deletes_}) field->setPlaceholderText(tr("None"));
  fewNames_->setPlaceholderText(tr("The last two"));
  hot_->setToolTip(tr("These keys change many times in every round"));
  fewColumns_->setToolTip(tr("Updates a few columns of a wide table"));

  QPushButton* choose = makeButton(tr("Choose…"), "chooseChangesSource", [this] {
    askFileToOpen(window(), tr("Choose your table"), tr("All files (*)"),
                  [this](const std::string& path) { source_->setText(toQt(path)); });
  });
  table_->addRow(labelFor(source_), row({Grow{source_}, choose}));
  for (QWidget* field : std::initializer_list<QWidget*>{key_, rows_, columns_, updates_, deletes_})
    addField(table_, field);
  capture_->addRow(row({wholeRows_, fewColumns_, Stretch{}}));
  for (QWidget* field : std::initializer_list<QWidget*>{rounds_, changed_, inserted_, deleted_, hot_,
                                                        hotChanges_, lookups_, wideColumns_, fewNames_})
    addField(capture_, field);
  setLayout(column({section(tr("Table and bulk operations"), table_),
                    Grow{section(tr("Change-data capture"), capture_)}}));
  connect(source_, &QLineEdit::textChanged, this, &ChangesForm::showWhatApplies);
  for (const QCheckBox* check : {wholeRows_, fewColumns_})
    connect(check, &QCheckBox::toggled, this, &ChangesForm::showWhatApplies);
}

void ChangesForm::setPlan(const Plan& plan) {
  data_ = plan.data;
  const ChangeRecipe& recipe = plan.changes;
  source_->setText(toQt(joined(plan.data.sources, ", ")));
  key_->setText(toQt(joined(recipe.key, ", ")));
  rows_->setText(numbersText({plan.scales.begin(), plan.scales.end()}));
  columns_->setValue(recipe.columns);
  updates_->setText(numbersText(recipe.updates));
  deletes_->setText(numbersText(recipe.deletes));
  const CaptureRecipe& capture = recipe.capture;
  wholeRows_->setChecked(std::ranges::count(capture.cases, kWholeRows) > 0);
  fewColumns_->setChecked(std::ranges::count(capture.cases, kFewColumns) > 0);
  rounds_->setValue(capture.rounds);
  changed_->setText(toQt(exactNumber(capture.changed)));
  inserted_->setValue(capture.inserted);
  deleted_->setValue(capture.deleted);
  hot_->setValue(capture.hot);
  hotChanges_->setValue(capture.hotChanges);
  lookups_->setValue(capture.lookups);
  wideColumns_->setValue(capture.wideColumns);
  fewNames_->setText(toQt(joined(capture.fewColumns, ", ")));
  showWhatApplies();
}

void ChangesForm::showWhatApplies() {
  const bool isOwn = !source_->text().trimmed().isEmpty();
  table_->setRowVisible(key_, isOwn);
  table_->setRowVisible(columns_, !isOwn);
  rows_->setPlaceholderText(isOwn ? tr("All") : QString::number(kDefaultGeneratedRows));
  for (int row = 1; row < capture_->rowCount(); ++row)
    capture_->setRowVisible(row, wholeRows_->isChecked() || fewColumns_->isChecked());
  for (QWidget* field : {inserted_, deleted_}) capture_->setRowVisible(field, wholeRows_->isChecked());
  capture_->setRowVisible(wideColumns_, fewColumns_->isChecked() && !isOwn);
  capture_->setRowVisible(fewNames_, fewColumns_->isChecked());
}

void ChangesForm::fillIn(Plan& plan) const {
  plan.data = data_;
  plan.data.sources = pathsIn(source_, data_.sources);
  const std::vector<size_t> rows = numbersIn(rows_, kLargestGeneratedScale);
  plan.scales.assign(rows.begin(), rows.end());
  std::vector<std::string> cases;
  if (wholeRows_->isChecked()) cases.emplace_back(kWholeRows);
  if (fewColumns_->isChecked()) cases.emplace_back(kFewColumns);
  plan.changes = {.key = plan.data.sources.empty() ? std::vector<std::string>() : wordsIn(key_),
                  .columns = columns_->value(),
                  .updates = numbersIn(updates_, 100),
                  .deletes = numbersIn(deletes_, 100),
                  .capture = {.cases = cases,
                              .rounds = rounds_->value(),
                              .changed = numberIn(changed_),
                              .inserted = inserted_->value(),
                              .deleted = deleted_->value(),
                              .hot = hot_->value(),
                              .hotChanges = hotChanges_->value(),
                              .lookups = lookups_->value(),
                              .wideColumns = wideColumns_->value(),
                              .fewColumns = wordsIn(fewNames_)}};
  if (!plan.data.sources.empty() && plan.changes.key.empty())
    refuseField(key_, tr("name the column that tells your rows apart."));
}

}  // namespace limno
