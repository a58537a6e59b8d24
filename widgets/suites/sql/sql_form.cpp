#include "suites/sql/sql_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "base/error.h"
#include "base/units.h"
#include "suites/sql/sql_editor.h"
#include "support/fields.h"
#include "text/strings.h"

namespace limno {
namespace {

QString keysText(const std::vector<TableSource>& tables) {
  std::vector<std::string> columns;
  for (const TableSource& table : tables) {
    for (const std::string& column : table.key) columns.push_back(table.name + "." + column);
  }
  return toQt(joined(columns, ", "));
}

}  // namespace

SqlForm::SqlForm() : SuiteForm(kSqlSuite), tableFields_(new QFormLayout) {
  refillCombo(workload_, {{tr("My tables and queries"), u""_s}, {tr("Derived from TPC-DS"), toQt(kTpcds)}});
  scales_->setPlaceholderText(tr("1, about a gigabyte"));
  scales_->setToolTip(tr("Several, as in 0.1, 1, are measured one after another"));
  keys_->setPlaceholderText(tr("table.column, table.column"));
  keys_->setToolTip(tr("A key becomes buckets or an index, where the engine has them"));
  only_->setPlaceholderText(tr("All; or names, as in q3, q7"));
  tolerance_->setToolTip(tr("By what share of their size two floating-point numbers may differ"));

  addField(tableFields_, workload_);
  tableFields_->addRow(labelFor(source_), withFolderButton(source_, "chooseTables"));
  for (QWidget* field : std::initializer_list<QWidget*>{scales_, keys_, buckets_})
    addField(tableFields_, field);
  auto* queries = new QFormLayout;
  queries->addRow(labelFor(folder_), withFolderButton(folder_, "chooseQueries"));
  queries->addRow(
      QString(),
      row({makeButton(tr("Edit the queries…"), "editQueries", [this] { editQueries(); }), Stretch{}}));
  for (QWidget* field : {only_, tolerance_}) addField(queries, field);
  setLayout(
      column({section(tr("Tables"), tableFields_), Grow{section(tr("Queries"), addOtherFields(queries))}}));
  connect(workload_, &QComboBox::currentIndexChanged, this, &SqlForm::showWorkload);
}

QLayout* SqlForm::withFolderButton(QLineEdit* field, const char* buttonName) {
  const auto choose = [this, field] {
    askFolder(window(), tr("Choose a folder"),
              [field](const std::string& path) { field->setText(toQt(path)); });
  };
  return row({Grow{field}, makeButton(tr("Choose…"), buttonName, choose)});
}

void SqlForm::setPlan(const Plan& plan) {
  SuiteForm::setPlan(plan);
  base_ = plan;
  const auto& config = plan.config<SqlConfig>();
  chooseKey(workload_, config.workload);
  source_->setText(toQt(joined(plan.data.sources, ", ")));
  std::vector<std::string> scales;
  std::ranges::transform(plan.scales, std::back_inserter(scales), exactNumber);
  scales_->setText(toQt(joined(scales, ", ")));
  keys_->setText(keysText(config.tables));
  buckets_->setValue(config.buckets);
  folder_->setText(toQt(config.queryFolder));
  only_->setText(toQt(joined(config.only, ", ")));
  only_->setCursorPosition(0);
  tolerance_->setText(toQt(exactNumber(config.tolerance)));
  showWorkload();
}

void SqlForm::showWorkload() {
  const bool isOwn = chosenKey(workload_).empty();
  tableFields_->setRowVisible(scales_, !isOwn);
  tableFields_->setRowVisible(keys_, isOwn);
  source_->setPlaceholderText(isOwn ? tr("CSV, JSON or Parquet") : tr("Generated; or dsdgen's"));
  folder_->setPlaceholderText(isOwn ? tr("Of .sql files") : tr("The 99; or also yours"));
}

void SqlForm::editQueries() {
  const auto open = [this](const std::string& folder) {
    folder_->setText(toQt(folder));
    (new SqlEditor(folder, chosenKey(workload_) == kTpcds, window()))->open();
  };
  if (const std::string folder = pathIn(folder_); !folder.empty()) return open(folder);
  askFolder(window(), tr("Choose the folder for your queries"), open);
}

std::vector<double> SqlForm::scales() const {
  std::vector<double> scales;
  for (const std::string& word : wordsIn(scales_)) {
    const std::optional<double> scale = parseReal(word);
    if (!scale) refuseField(scales_, tr("use numbers with a point, as in 0.1, 1."));
    scales.push_back(*scale);
  }
  return scales;
}

std::vector<TableSource> SqlForm::tables() const {
  std::vector<TableSource> tables = base_.config<SqlConfig>().tables;
  for (TableSource& table : tables) table.key.clear();
  for (const std::string& word : wordsIn(keys_)) {
    const size_t dot = word.find('.');
    if (dot == std::string::npos) refuseField(keys_, tr("write each as table.column."));
    const std::string name = asciiLowered(word.substr(0, dot));
    const auto known = std::ranges::find(tables, name, &TableSource::name);
    (known == tables.end() ? tables.emplace_back(TableSource{name}) : *known)
        .key.push_back(asciiLowered(word.substr(dot + 1)));
  }
  std::erase_if(tables, [](const TableSource& table) { return table == TableSource{table.name}; });
  return tables;
}

void SqlForm::fillIn(Plan& plan) const {
  const std::string workload = chosenKey(workload_);
  const std::optional<double> tolerance = parseReal(tolerance_->text().trimmed().toStdString());
  if (!tolerance) refuseField(tolerance_, tr("use a number, such as 1e-9."));
  plan.scales = workload.empty() ? std::vector<double>() : scales();
  SuiteForm::fillIn(plan);
  auto& config = plan.config<SqlConfig>();
  config.workload = workload;
  config.tables = workload.empty() ? tables() : std::vector<TableSource>();
  config.queryFolder = pathIn(folder_);
  config.only = wordsIn(only_);
  config.buckets = buckets_->value();
  config.tolerance = *tolerance;
  plan.data = base_.data;
  plan.data.sources = pathsIn(source_, base_.data.sources);
  if (workload.empty() && config.queryFolder.empty())
    throw InputError(tr("Choose the files of your tables, and the folder of your queries.").toStdString());
}

}  // namespace limno
