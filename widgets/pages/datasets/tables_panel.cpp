#include "pages/datasets/tables_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>

#include "base/units.h"
#include "harness/dataset_plans.h"
#include "harness/plan/table_keys.h"
#include "pages/datasets/reading_dialog.h"
#include "suites/sql/keys.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

TablePreviews previewDataset(const DatasetInfo& dataset, const Job& job) {
  constexpr uint64_t kShownRows = 50;
  Plan plan = emptyPlan(kSqlSuite);
  plan.data.sources = dataset.source.paths;
  plan.config<SqlConfig>().tables = declaredTablesOf(dataset, job);
  return previewTables(plan, job, kShownRows);
}

Table columnsTable(const TablePreview& preview) {
  Table table{{{phrase("Column")}, {phrase("Type")}, {phrase("Key")}, {phrase("Why this type")}}};
  for (const ColumnOrigin& column : preview.table.origins)
    table.rows.push_back({column.name, asciiLowered(column.type),
                          std::ranges::count(preview.table.key, column.name) > 0 ? phrase("yes") : "",
                          reasonForType(preview, column)});
  return table;
}

Table firstRowsTable(const TablePreview& preview) {
  Table table;
  for (const ColumnOrigin& column : preview.table.origins)
    table.columns.push_back({column.name, typeNamed(column.type).value_or(ColumnType()).isNumber()});
  for (const auto& values : preview.firstRows) {
    std::ranges::transform(values, std::back_inserter(table.rows.emplace_back()),
                           [](const std::optional<std::string>& value) {
                             return !value                              ? "NULL"
                                    : value->empty() || value == "NULL" ? enclosedIn(*value, '\'')
                                                                        : shortened(singleLine(*value), 200);
                           });
  }
  return table;
}

}  // namespace

TablesPanel::TablesPanel()
    : reading_(makeButton(tr("How to read it…"), "readingKeys", [this] {
        (new ReadingKeysDialog(chosenEntry(), window(), [this](const TableSource& entry) {
          tryEntry(entry);
        }))->open();
      })) {
  tables_->setMinimumContentsLength(24);
  type_->setEditable(true);
  type_->setInsertPolicy(QComboBox::NoInsert);
  type_->setCompleter(nullptr);
  type_->lineEdit()->setAccessibleName(type_->accessibleName());
  type_->addItem(tr("As guessed"));
  for (const char* name :
       {"boolean", "integer", "bigint", "decimal", "double", "date", "timestamp", "varchar"})
    type_->addItem(toQt(name));
  setHelp(type_, tr("Choose a type, or type one such as decimal(7,2) and press Enter"));
  setHelp(isInKey_, tr("A key becomes buckets or an index, where the engine has them"));
  columns_->setSelectionMode(TableView::SingleSelection);
  QSplitter* splitter = makeSplitter(
      "tablesSplitter", boxed(column({Grow{columns_}, row({labelFor(type_), type_, isInKey_, Stretch{}})})),
      250, rows_, 180, Qt::Vertical);
  setLayout(column({row({labelFor(tables_), tables_, Stretch{}, reading_}), note_, Grow{splitter}}));

  connect(tables_, &QComboBox::currentIndexChanged, this, &TablesPanel::showTable);
  connect(columns_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          &TablesPanel::showColumn);
  connect(type_, &QComboBox::activated, this, &TablesPanel::changeType);
  connect(type_->lineEdit(), &QLineEdit::editingFinished, this, [this] {
    if (type_->lineEdit()->isModified()) changeType();
  });
  connect(isInKey_, &QCheckBox::clicked, this, &TablesPanel::changeKey);
  connect(&loader_, &Loader::failed, this, [this](const QString& message) {
    setTrying(false);
    showTable();
    note_->setText(message, Role::Danger);
  });
}

void TablesPanel::setDataset(const DatasetInfo& dataset) {
  const auto partsOf = [](const DatasetInfo& one) {
    return std::tie(one.source.paths, one.source.header, one.tableKeys, one.created);
  };
  dataset_.name = dataset.name;
  if (partsOf(dataset) == partsOf(dataset_)) return;
  dataset_ = dataset;
  load();
}

// Enter after a type must not go on to press a dialog's Import.
void TablesPanel::keyPressEvent(QKeyEvent* event) {
  event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
}

void TablesPanel::showEvent(QShowEvent* /*event*/) {
  if (stale_) load();
}

void TablesPanel::hideEvent(QHideEvent* /*event*/) {
  // A change that is being tried must still come to its end.
  if (!previews_.tables.empty() || !loader_.isBusy()) return;
  stale_ = true;
  loader_.cancel();
}

// A second change would be made to the keys from before the first.
void TablesPanel::setTrying(bool isTrying) {
  if (std::exchange(isTrying_, isTrying) == isTrying) return;
  if (isTrying)
    editedWith_ = isAncestorOf(focusWidget()) && focusWidget()->hasFocus() ? focusWidget() : nullptr;
  for (QWidget* control : std::initializer_list<QWidget*>{type_, isInKey_, reading_})
    control->setEnabled(!isTrying);
  if (!isTrying && editedWith_ != nullptr) editedWith_->setFocus();
  Q_EMIT tryingChanged();
}

void TablesPanel::load() {
  loader_.cancel();
  setTrying(false);
  previews_ = {};
  refillCombo(tables_, {});
  showTable();
  stale_ = !isVisible();
  if (stale_) return;
  note_->setText(tr("Reading every row…"), Role::Muted);
  loader_.start([dataset = dataset_](const Job& job) { return previewDataset(dataset, job); },
                [this](TablePreviews previews) {
                  previews_ = std::move(previews);
                  std::vector<std::string> names;
                  names.reserve(previews_.tables.size());
                  for (const TablePreview& preview : previews_.tables) names.push_back(preview.source.name);
                  refillCombo(tables_, itemsOf(names));
                  const auto faulty = std::ranges::find_if(
                      previews_.tables, [](const TablePreview& one) { return !one.error.empty(); });
                  if (faulty != previews_.tables.end()) chooseKey(tables_, faulty->source.name);
                  showTable();
                });
}

const TablePreview* TablesPanel::chosenTable() const {
  return tables_->currentIndex() < 0 ? nullptr : &previews_.tables.at(tables_->currentIndex());
}

const ColumnOrigin* TablesPanel::chosenColumn() const {
  const int place = columns_->currentIndex().row();
  const TablePreview* preview = chosenTable();
  return preview == nullptr || place < 0 || place >= std::ssize(preview->table.origins)
             ? nullptr
             : &preview->table.origins[place];
}

TableSource TablesPanel::chosenEntry() const {
  const std::vector<TableSource> entries = parseTableKeys(dataset_.tableKeys);
  const auto entry = std::ranges::find(entries, chosenKey(tables_), &TableSource::name);
  return entry == entries.end() ? TableSource{chosenKey(tables_)} : *entry;
}

void TablesPanel::showTable() {
  const TablePreview* preview = chosenTable();
  const int place = std::max(0, columns_->currentIndex().row());
  columns_->setTable(preview == nullptr ? Table() : columnsTable(*preview));
  rows_->setTable(preview == nullptr ? Table() : firstRowsTable(*preview));
  columns_->setCurrentIndex(columns_->model()->index(place < columns_->model()->rowCount() ? place : 0, 0));
  reading_->setEnabled(preview != nullptr && !isTrying_ &&
                       (!preview->error.empty() || !preview->table.isParquet()));
  showColumn();
  if (preview == nullptr) return;
  if (!preview->error.empty()) return note_->setText(toQt(preview->error), Role::Danger);
  std::vector<std::string> lines = preview->warnings;
  std::ranges::copy(previews_.warnings, std::back_inserter(lines));
  note_->setText(tr("Rows: %1.").arg(toQt(formatCount(preview->table.rowsInFiles))) +
                     (lines.empty() ? QString() : u' ' + tr("Warning: %1").arg(linesToQt(lines))),
                 Role::Muted);
}

void TablesPanel::showColumn() {
  const ColumnOrigin* origin = chosenColumn();
  type_->setEnabled(origin != nullptr && !isTrying_);
  isInKey_->setEnabled(origin != nullptr && !isTrying_);
  const QString type = origin == nullptr ? QString() : toQt(origin->type).toLower();
  type_->setCurrentIndex(type_->findText(type));
  type_->setEditText(type);
  isInKey_->setChecked(origin != nullptr && std::ranges::count(chosenTable()->table.key, origin->name) > 0);
}

void TablesPanel::changeType() {
  const ColumnOrigin* origin = chosenColumn();
  if (origin == nullptr || isTrying_) return;
  type_->lineEdit()->setModified(false);
  try {
    const bool isGuessed = type_->currentText() == type_->itemText(0);
    tryEntry(withColumnType(chosenEntry(), *chosenTable(), origin->name,
                            isGuessed ? "" : type_->currentText().toStdString()));
  } catch (const InputError& error) {
    showColumn();
    note_->setText(toQt(error.what()), Role::Danger);
  }
}

void TablesPanel::changeKey(bool isInKey) {
  TableSource entry = chosenEntry();
  entry.key = chosenTable()->table.key;
  std::erase(entry.key, chosenColumn()->name);
  if (isInKey) entry.key.push_back(chosenColumn()->name);
  tryEntry(entry);
}

void TablesPanel::tryEntry(const TableSource& entry) {
  std::vector<TableSource> entries = parseTableKeys(dataset_.tableKeys);
  std::erase_if(entries, [&](const TableSource& other) { return other.name == entry.name; });
  entries.push_back(entry);
  DatasetInfo changed = dataset_;
  changed.tableKeys = tableKeysText(entries);
  setTrying(true);
  note_->setText(tr("Reading every row…"), Role::Muted);
  loader_.start([changed](const Job& job) { return previewDataset(changed, job); },
                [this, changed, place = tables_->currentIndex()](TablePreviews previews) {
                  setTrying(false);
                  if (previews.tables.size() != previews_.tables.size()) return load();
                  const std::string error = previews.tables.at(place).error;
                  const bool isTaken = error.empty() || !previews_.tables.at(place).error.empty();
                  if (isTaken)
                    std::tie(dataset_.tableKeys, previews_) = std::tie(changed.tableKeys, previews);
                  showTable();
                  if (!isTaken) return note_->setText(tr("Not changed: %1").arg(toQt(error)), Role::Danger);
                  Q_EMIT edited();
                });
}

}  // namespace limno
