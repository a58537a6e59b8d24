#include "suites/sql/query_files_editor.h"

#include <QComboBox>

#include "capabilities/sql_engine.h"
#include "harness/driver.h"
#include "suites/sql/query_folder.h"
#include "support/dialogs.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

std::string queryFileOf(const std::string& query, const std::string& dialect) {
  return query + (dialect.empty() ? "" : "." + dialect) + ".sql";
}

}  // namespace

QueryFilesEditor::QueryFilesEditor(QueryFolderModel& model, QLayout* tools)
    : model_(model),
      rename_(makeButton(tr("Rename…"), "renameQuery", [this] { rename(); })),
      remove_(makeButton(tr("Delete…"), "deleteQuery", [this] { remove(); })) {
  list_->setObjectName("sqlFiles");
  list_->setAccessibleName(tr("Queries"));
  setHelp(dialects_, tr("An engine can have a text of its own, for SQL that differs between dialects"));
  listPane_ = boxed(column(
      {Grow{list_}, row({makeButton(tr("New"), "newQuery", [this] { addQuery(); }), rename_, remove_})}));
  setLayout(column({row({labelFor(dialects_), dialects_, Stretch{}, tools}), Grow{text_}, note_}));

  addShortcut(list_, deleteKeys(), [this] { remove(); });
  addShortcut(list_, {QKeySequence(Qt::Key_F2)}, [this] { rename(); });
  connect(&model, &QueryFolderModel::filesChanged, this, &QueryFilesEditor::listQueries);
  connect(list_, &QListWidget::currentRowChanged, this, &QueryFilesEditor::showQuery);
  connect(dialects_, &QComboBox::activated, this, &QueryFilesEditor::showText);
  connect(text_, &SqlTextEdit::edited, this, &QueryFilesEditor::takeText);
}

std::string QueryFilesEditor::query() const {
  return list_->currentItem() == nullptr ? "" : list_->currentItem()->text().toStdString();
}

std::string QueryFilesEditor::file() const {
  return queryFileOf(query(), dialect());
}

void QueryFilesEditor::addQuery() {
  const std::vector<std::string> taken = model_.queries();
  int number = 1;
  while (std::ranges::any_of(
      taken, [&](const std::string& name) { return isSameQueryName(name, fmt::format("q{}", number)); }))
    ++number;
  wanted_ = fmt::format("q{}", number);
  model_.setText(wanted_ + ".sql", "");
  listQueries();
  if (isVisible()) text_->setFocus();
}

void QueryFilesEditor::listQueries() {
  const std::vector<std::string> names = model_.queries();
  if (names.empty()) return addQuery();
  const auto chosen = std::ranges::find(names, wanted_.empty() ? query() : std::exchange(wanted_, {}));
  {
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const std::string& name : names) list_->addItem(toQt(name));
    list_->setCurrentRow(chosen == names.end() ? 0 : static_cast<int>(chosen - names.begin()));
  }
  showQuery();
}

void QueryFilesEditor::showQuery() {
  refillCombo(dialects_, {});
  showState();
  // A query may have only texts for single engines.
  for (int place = 0; place < dialects_->count() && !model_.files().contains(file()); ++place)
    dialects_->setCurrentIndex(place);
  showText();
  Q_EMIT queryChanged();
}

void QueryFilesEditor::showText() {
  QueryFiles files = model_.files();
  text_->setSql(files[files.contains(file()) ? file() : queryFileOf(query(), "")]);
  showState();
}

void QueryFilesEditor::showState() {
  const QueryFiles files = model_.files();
  std::set<std::string> names;
  for (const Driver& driver : drivers()) {
    if (driver.offer(SqlEngine::kCapability) != nullptr) names.emplace(driver.name);
  }
  for (const auto& [name, sql] : files) {
    if (const QueryFileName parts = nameOfQueryFile(name); parts.query == query() && !parts.dialect.empty())
      names.insert(parts.dialect);
  }
  std::vector<std::pair<QString, QVariant>> items{{tr("All engines"), u""_s}};
  for (const std::string& name : names)
    items.emplace_back(
        files.contains(queryFileOf(query(), name)) ? tr("%1 (its own)").arg(toQt(name)) : toQt(name),
        toQt(name));
  refillCombo(dialects_, items);
  rename_->setEnabled(!model_.isOfWorkload(query()));
  remove_->setEnabled(model_.isOwn(file()));

  note_->setText({}, Role::Muted);
  if (!files.contains(file()) && !dialect().empty())
    note_->setText(tr("%1 gets the text for all engines. Change it here to give it one of its own.")
                       .arg(toQt(dialect())));
  if (model_.isOfWorkload(query()) && model_.isOwn(file()) && dialect().empty())
    note_->setText(
        tr("Your text will go to every engine: the workload's own overrides of this query no longer apply."));
  try {
    if (const std::string sql = text_->sql(); !trimmed(sql).empty()) checkQueryFile(file(), sql);
  } catch (const InputError& error) {
    note_->setText(toQt(error.what()), Role::Danger);
  }
}

void QueryFilesEditor::takeText() {
  model_.setText(file(), text_->sql());
  showState();
}

void QueryFilesEditor::showError(const ConsoleAnswer& answer) {
  const QueryFileName name = nameOfQueryFile(answer.file);
  if (name.query != query()) return;
  if (name.dialect != dialect()) {
    chooseKey(dialects_, name.dialect);
    showText();
  }
  if (const std::optional<TextSpan> span = placeOfError(answer.error, answer.sql, text_->sql(), answer.line))
    text_->markError(*span);
}

void QueryFilesEditor::rename() {
  if (!rename_->isEnabled()) return;
  askName(this, tr("Rename the query"), toQt(query()), [this, name = query()](const std::string& newName) {
    try {
      wanted_ = newName;
      model_.rename(name, newName);
    } catch (const InputError& error) {
      note_->setText(toQt(error.what()), Role::Danger);
    }
    wanted_.clear();
  });
}

void QueryFilesEditor::remove() {
  if (!remove_->isEnabled()) return;
  if (!dialect().empty() || model_.isOfWorkload(query()))
    return confirm(this, tr("Delete %1?").arg(toQt(file())), tr("The query's other texts are kept."),
                   tr("Delete"), [this, name = file()] { model_.removeFile(name); });
  confirm(this, tr("Delete the query “%1”?").arg(toQt(query())),
          tr("All its texts and its expected result are deleted. This can't be undone."), tr("Delete"),
          [this, name = query()] { model_.remove(name); });
}

}  // namespace limno
