#include "suites/sql/sql_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include "base/error.h"
#include "base/paths.h"
#include "support/dialogs.h"
#include "support/fields.h"
#include "tables/sql_names.h"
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

DataCombo::Others filesAndWorkloads() {
  DataCombo::Others items{{SqlForm::tr("My files"), u""_s}};
  for (const ReadyWorkload& ready : kReadyWorkloads)
    items.emplace_back(SqlForm::tr("Derived from %1").arg(toQt(ready.benchmark)), toQt(ready.name));
  return items;
}

}  // namespace

SqlForm::SqlForm(Session& session)
    : SuiteForm(kSqlSuite),
      session_(session),
      tableFields_(new QFormLayout),
      data_(new DataCombo(session, "workload", filesAndWorkloads())) {
  setHelp(keys_, tr("A key becomes buckets or an index, where the engine has them"));
  addField(tableFields_, data_);
  sourceRow_ = addWithFolderButton(tableFields_, "source", "chooseTables");
  addField(addFields(tableFields_, {"scales"}), keys_);

  auto* queries = new QFormLayout;
  addWithFolderButton(queries, "queries.folder", "chooseQueries");
  queries->addRow(
      QString(),
      row({makeButton(tr("Edit the queries"), "editQueries", [this] { editQueries(); }), Stretch{}}));
  addFields(queries, {"queries.only", "dialect", "clients"});
  setLayout(
      column({section(tr("Tables"), tableFields_), Grow{section(tr("Queries"), queries)},
              rarelyNeeded(section(tr("More on tables and queries"), addOtherFields(new QFormLayout)))}));

  connect(data_, &DataCombo::datasetRenamed, this, &SuiteForm::changed);
  connect(data_, &QComboBox::currentIndexChanged, this, [this] {
    // What was said of other tables would only be refused.
    tables_.clear();
    keys_->clear();
    showWorkload();
  });
}

QWidget* SqlForm::addWithFolderButton(QFormLayout* form, const std::string& key, const char* buttonName) {
  const auto choose = [this, edit = field<QLineEdit>(key)] {
    askFolder(window(), tr("Choose a folder"),
              [edit](const std::string& path) { edit->setText(toQt(path)); });
  };
  QWidget* both = boxed(row({Grow{takeField(key)}, makeButton(tr("Choose…"), buttonName, choose)}));
  form->addRow(labelFor(field(key)), both);
  return both;
}

void SqlForm::setPlan(Plan plan) {
  SuiteForm::setPlan(plan);
  tables_ = plan.config<SqlConfig>().tables;
  data_->choose(plan.data.dataset, plan.config<SqlConfig>().workload);
  keys_->setText(keysText(tables_));
  field<QLineEdit>("queries.only")->setCursorPosition(0);
  showWorkload();
}

void SqlForm::showWorkload() {
  const bool isOwn = data_->other().empty();
  field("source")->setEnabled(data_->dataset().empty());
  tableFields_->setRowVisible(sourceRow_, data_->dataset().empty());
  keys_->setPlaceholderText(data_->dataset().empty() ? tr("table.column, table.column")
                                                     : tr("Those of the dataset"));
  field("scales")->setEnabled(!isOwn);
  tableFields_->setRowVisible(field("scales"), !isOwn);
  tableFields_->setRowVisible(keys_, isOwn);
  field<QLineEdit>("source")->setPlaceholderText(isOwn ? tr("CSV, Excel, JSON or Parquet")
                                                       : tr("Generated; or your generator's"));
  field<QLineEdit>("queries.folder")
      ->setPlaceholderText(isOwn ? tr("Of .sql files") : tr("The workload's; or also yours"));
}

void SqlForm::editQueries() {
  auto* edit = field<QLineEdit>("queries.folder");
  if (!pathIn(edit).empty()) return Q_EMIT queryEditorWanted();
  const std::string name = data_->dataset() + data_->other();
  const std::string folder = joinPath(kSqlFolder, name.empty() ? "mine" : name);
  edit->setText(toQt(session_.workspace().path(folder)));
  session_.update(
      [folder](const Workspace& workspace) {
        workspace.create(kSqlFolder);
        makeFolders(workspace.path(folder));
      },
      [this] { Q_EMIT queryEditorWanted(); });
}

std::vector<TableSource> SqlForm::tables() const {
  std::vector<TableSource> tables = tables_;
  for (TableSource& table : tables) table.key.clear();
  for (const std::string& word : wordsIn(keys_)) {
    const size_t dot = word.find('.');
    if (dot == std::string::npos) refuseField(keys_, tr("write each as table.column."));
    const std::string name = foldedName(word.substr(0, dot));
    const auto known = std::ranges::find(tables, name, &TableSource::name);
    (known == tables.end() ? tables.emplace_back(TableSource{name}) : *known)
        .key.push_back(foldedName(word.substr(dot + 1)));
  }
  std::erase_if(tables, [](const TableSource& table) { return table == TableSource{table.name}; });
  return tables;
}

void SqlForm::fillIn(Plan& plan) const {
  auto& config = plan.config<SqlConfig>();
  config.workload = data_->other();
  plan.data = {.dataset = data_->dataset()};
  plan.scales.clear();
  SuiteForm::fillIn(plan);
  config.tables = config.workload.empty() ? tables() : std::vector<TableSource>();
  if (config.workload.empty() && config.queryFolder.empty())
    throw InputError(
        tr("Choose the folder of your queries, or press “Edit the queries” to write some.").toStdString());
}

}  // namespace limno
