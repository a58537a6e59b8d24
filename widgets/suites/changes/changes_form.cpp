#include "suites/changes/changes_form.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

#include "suites/changes/keys.h"
#include "support/dialogs.h"
#include "support/fields.h"

namespace limno {

ChangesForm::ChangesForm(Session& session)
    : SuiteForm(kChangesSuite),
      table_(new QFormLayout),
      capture_(new QFormLayout),
      mix_(new QFormLayout),
      data_(new DataCombo(session, "changesData", {{tr("Generated rows, or my file"), u""_s}})) {
  fewColumns_->setToolTip(tr("Updates a few columns of a wide table"));
  auto* source = field<QLineEdit>("source");
  QPushButton* choose = makeButton(tr("Choose…"), "chooseChangesSource", [this, source] {
    askFileToOpen(window(), tr("Choose your table"), tr("All files (*)"),
                  [source](const std::string& path) { source->setText(toQt(path)); });
  });
  sourceRow_ = boxed(row({Grow{takeField("source")}, choose}));
  addField(table_, data_);
  table_->addRow(labelFor(source), sourceRow_);
  addFields(table_, {"dataset_table", "key", "scales", "columns", "updates", "deletes"});
  capture_->addRow(row({wholeRows_, fewColumns_, Stretch{}}));
  addFields(capture_, {"cdc.rounds", "cdc.changed", "cdc.queries", "cdc.query_files", "cdc.reads"});
  QFormLayout* scenarios =
      addFields(new QFormLayout, {"scenarios.readers", "scenarios.writers", "scenarios.rounds",
                                  "scenarios.time_travel", "scenarios.schema_change", "scenarios.kill"});
  addFields(mix_, {"cdc.inserted", "cdc.deleted", "cdc.hot", "cdc.hot_changes", "cdc.lookups",
                   "cdc.wide_columns", "cdc.few_columns"});
  setLayout(
      column({section(tr("Table and bulk operations"), addOtherFields(table_)),
              section(tr("Change-data capture"), column({capture_, rarelyNeeded(boxed(column({mix_})))})),
              Grow{section(tr("Scenarios"), scenarios)}}));

  connect(data_, &QComboBox::currentIndexChanged, this, &ChangesForm::showWhatApplies);
  connect(data_, &DataCombo::datasetRenamed, this, &SuiteForm::changed);
  connect(source, &QLineEdit::textChanged, this, &ChangesForm::showWhatApplies);
  for (const QCheckBox* check : {wholeRows_, fewColumns_})
    connect(check, &QCheckBox::toggled, this, &ChangesForm::showWhatApplies);
}

void ChangesForm::setPlan(Plan plan) {
  SuiteForm::setPlan(plan);
  data_->choose(plan.data.dataset);
  const std::vector<std::string>& cases = plan.config<ChangesConfig>().capture.cases;
  wholeRows_->setChecked(std::ranges::count(cases, kWholeRows) > 0);
  fewColumns_->setChecked(std::ranges::count(cases, kFewColumns) > 0);
  showWhatApplies();
}

void ChangesForm::showWhatApplies() {
  const bool isDataset = !data_->dataset().empty();
  const bool isOwn = isDataset || !field<QLineEdit>("source")->text().trimmed().isEmpty();
  table_->setRowVisible(sourceRow_, !isDataset);
  table_->setRowVisible(field("dataset_table"), isDataset);
  table_->setRowVisible(field("key"), isOwn);
  table_->setRowVisible(field("columns"), !isOwn);
  field<QLineEdit>("scales")->setPlaceholderText(isOwn ? tr("All") : QString::number(kDefaultGeneratedRows));
  for (QFormLayout* form : {capture_, mix_}) {
    for (int row = form == capture_ ? 1 : 0; row < form->rowCount(); ++row)
      form->setRowVisible(row, wholeRows_->isChecked() || fewColumns_->isChecked());
  }
  for (const char* key : {"cdc.inserted", "cdc.deleted"})
    mix_->setRowVisible(field(key), wholeRows_->isChecked());
  for (const char* key : {"cdc.queries", "cdc.query_files", "cdc.reads"})
    capture_->setRowVisible(field(key), wholeRows_->isChecked());
  mix_->setRowVisible(field("cdc.wide_columns"), fewColumns_->isChecked() && !isOwn);
  mix_->setRowVisible(field("cdc.few_columns"), fewColumns_->isChecked());
}

void ChangesForm::fillIn(Plan& plan) const {
  SuiteForm::fillIn(plan);
  auto& config = plan.config<ChangesConfig>();
  config.capture.cases.clear();
  if (wholeRows_->isChecked()) config.capture.cases.emplace_back(kWholeRows);
  if (fewColumns_->isChecked()) config.capture.cases.emplace_back(kFewColumns);
  if (!wholeRows_->isChecked()) {
    config.capture.queries.clear();
    config.capture.queryFiles.clear();
  }
  plan.data.dataset = data_->dataset();
  if (!plan.data.dataset.empty()) return plan.data.sources.clear();
  config.datasetTable.clear();
  if (plan.data.sources.empty()) config.key.clear();
  if (!plan.data.sources.empty() && config.key.empty())
    refuseField(field<QLineEdit>("key"), tr("name the column that tells your rows apart."));
}

}  // namespace limno
