#include "suites/sql/sql_page.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QTextBlock>

#include "base/paths.h"
#include "harness/plan/plan_file.h"
#include "suites/sql/keys.h"
#include "suites/sql/plan_draft.h"
#include "support/dialogs.h"
#include "support/text.h"
#include "support/theme.h"

namespace limno {
namespace {

constexpr const char* kRunPagesPlan = "plan";

struct OpenedFolder {
  Plan plan;
  QueryFiles own;
  QueryFiles ofWorkload;
};

}  // namespace

SqlPage::SqlPage(Session& session) : Page(session, {}) {
  setTools({labelFor(data_), data_, makeFolderMenu(), Grow{folder_},
            makeButton(tr("Benchmark these"), "benchmarkSql", [this] { benchmark(); })});
  tables_->setObjectName("sqlTables");
  tables_->setAccessibleName(tr("Tables"));
  tables_->setColumnCount(2);
  tables_->setHeaderHidden(true);
  tables_->setIndentation(12);
  tables_->setExpandsOnDoubleClick(false);
  tables_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  setHelp(tables_, tr("Double-click a name, or press Enter on it, to put it into the query"));
  QSplitter* left = makeSplitter("sqlListsSplitter", editor_->listPane(), 190, tables_, 330, Qt::Vertical);
  QSplitter* right = makeSplitter("sqlConsoleSplitter", editor_, 230, console_, 290, Qt::Vertical);
  workbench_ = makeSplitter("sqlSplitter", left, 250, right, 830);
  setContent(row({workbench_}));
  setEmptyNote(
      tr("SQL needs tables"),
      tr("Import CSV, Excel, JSON or Parquet files, or drop them on this window. For other tables, press "
         "“Edit the queries” on the Run page."),
      {makeButton(
          tr("Import files…"), "sqlImport", [&session] { Q_EMIT session.importWanted({}); }, Role::Primary)});

  addShortcut(workbench_, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] { run(); });
  addShortcut(workbench_, {QKeySequence::New}, [this] { editor_->addQuery(); });
  connect(tables_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
    if (item->isDisabled()) return;
    editor_->text().insertPlainText(item->text(0));
    editor_->text().setFocus();
  });
  connect(console_, &ConsolePanel::runWanted, this, &SqlPage::run);
  connect(console_, &ConsolePanel::failed, editor_, &QueryFilesEditor::showError);
  connect(editor_, &QueryFilesEditor::queryChanged, console_, &ConsolePanel::clear);
  connect(&editor_->text(), &SqlTextEdit::edited, console_, &ConsolePanel::markOutdated);
  connect(&outliner_, &Loader::failed, this, [this](const QString& message) {
    showTables({{.name = tr("No tables").toStdString(), .error = message.toStdString()}});
  });
  connect(data_, &QComboBox::activated, this, &SqlPage::openIfStale);
  connect(&session, &Session::datasetsChanged, this, &SqlPage::openIfStale);
  connect(&session, &Session::sqlEditorWanted, this, [this](const std::string& dataset) {
    data_->choose(dataset);
    openIfStale();
  });
  connect(&session, &Session::sqlEditorWantedFor, this, [this](const Plan& plan) {
    runPagesPlan_ = plan;
    data_->setOthers({{tr("The plan on the Run page"), toQt(kRunPagesPlan)}});
    data_->choose({}, kRunPagesPlan);
    openIfStale();
  });
  connect(&session, &Session::datasetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            QSettings settings;
            settings.setValue(folderSetting(newName), settings.value(folderSetting(name)));
            settings.remove(folderSetting(name));
            openSource_.clear();
            openIfStale();
          });
}

QPushButton* SqlPage::makeFolderMenu() {
  QPushButton* button = makeButton(tr("Folder"), "sqlFolderMenu", [] {});
  button->setMenu(new QMenu(button));
  QAction* choose = button->menu()->addAction(tr("&Choose another…"), this, &SqlPage::chooseFolder);
  choose->setObjectName("chooseSqlFolder");
  button->menu()
      ->addAction(tr("&Read it again"), this, [this] { files_.saveOrAsk(window(), [this] { open(); }); })
      ->setObjectName("reloadSqlFolder");
  // A plan's folder is chosen in the plan.
  connect(button->menu(), &QMenu::aboutToShow, this,
          [this, choose] { choose->setEnabled(!data_->dataset().empty()); });
  return button;
}

QString SqlPage::folderSetting(const std::string& dataset) const {
  return session().settingNamed(u"sqlFolders/"_s + toQt(dataset));
}

void SqlPage::showEvent(QShowEvent* /*event*/) {
  files_.reload();
  openIfStale();
}

void SqlPage::hideEvent(QHideEvent* /*event*/) {
  files_.saveNow();
}

void SqlPage::changeEvent(QEvent* event) {
  Page::changeEvent(event);
  if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible()) files_.reload();
}

// Returns a text that changes with all that the page depends on, or an empty one if there is nothing to open.
std::string SqlPage::chosenSource() const {
  if (runPagesPlan_ && data_->other() == kRunPagesPlan) return planText(*runPagesPlan_);
  const DatasetInfo* dataset = session().findDataset(data_->dataset());
  return dataset == nullptr ? "" : dataset->name + dataset->created + dataset->tableKeys;
}

void SqlPage::openIfStale() {
  if (chosenSource().empty()) data_->choose({}, data_->other());
  showEmptyNote(chosenSource().empty());
  if (isVisible() && chosenSource() != openSource_ && !chosenSource().empty())
    files_.saveOrAsk(window(), [this] { open(); });
}

void SqlPage::open() {
  openSource_ = chosenSource();
  const DatasetInfo* chosen = session().findDataset(data_->dataset());
  if (openSource_.empty()) return;
  const std::string folder = QSettings().value(folderSetting(data_->dataset())).toString().toStdString();
  // A renamed dataset keeps its folder, which the next one of its old name must not share.
  std::set<std::string> taken;
  for (const DatasetInfo& other : session().datasets())
    taken.insert(QSettings().value(folderSetting(other.name)).toString().toStdString());
  // It stays locked if the folder can't be read, so that nothing is saved over it.
  workbench_->setEnabled(false);
  outliner_.cancel();
  opener_->start(
      session().afterUpdates([dataset = chosen == nullptr ? DatasetInfo() : *chosen, given = runPagesPlan_,
                              folder, taken](const Workspace& workspace, const Job& job) {
        Plan plan = dataset.name.empty() ? given.value_or(Plan()) : planForDataset(dataset, workspace);
        std::string& queries = plan.config<SqlConfig>().queryFolder;
        const std::string usual = queries;
        for (int number = 2; !dataset.name.empty() && parentFolder(usual) == workspace.path(kSqlFolder) &&
                             taken.contains(queries);
             ++number)
          queries = fmt::format("{}-{}", usual, number);
        if (!folder.empty() && !dataset.name.empty()) queries = folder;
        return OpenedFolder{plan, readQueryFiles(queries), queriesOfWorkload(plan, job)};
      }),
      [this](OpenedFolder opened) {
        plan_ = std::move(opened.plan);
        const std::string& queries = plan_.config<SqlConfig>().queryFolder;
        if (!data_->dataset().empty()) QSettings().setValue(folderSetting(data_->dataset()), toQt(queries));
        folder_->setText(toQt(queries));
        workbench_->setEnabled(true);
        console_->setPlan(plan_);
        files_.open(queries, std::move(opened.own), std::move(opened.ofWorkload));
        showTables({{.name = tr("Reading every row…").toStdString()}});
        outliner_.start(session().afterUpdates([plan = plan_](const Workspace& workspace, const Job& job) {
          return outlineTables(plan, workspace, job);
        }),
                        [this](const std::vector<TableOutline>& tables) { showTables(tables); });
      });
}

void SqlPage::showTables(const std::vector<TableOutline>& tables) {
  constexpr size_t kMostUnfolded = 4;
  tables_->clear();
  QStringList names;
  for (const auto& [name, columns, error] : tables) {
    auto* table = new QTreeWidgetItem(tables_, {toQt(name)});
    table->setFirstColumnSpanned(true);
    table->setDisabled(columns.empty());
    if (!error.empty()) table->setIcon(0, iconNamed(u"warning"_s));
    if (!error.empty()) table->setToolTip(0, u"<p>%1</p>"_s.arg(toQt(error).toHtmlEscaped()));
    if (!columns.empty()) names << toQt(name);
    for (const auto& [column, type] : columns) {
      (new QTreeWidgetItem(table, {toQt(column), toQt(type).toLower()}))
          ->setForeground(1, currentTheme().muted);
      names << toQt(column);
    }
    table->setExpanded(tables.size() <= kMostUnfolded);
  }
  editor_->text().setNames(names);
}

void SqlPage::chooseFolder() {
  askFolder(window(), tr("Choose the folder for your queries"),
            [this, dataset = data_->dataset()](const std::string& folder) {
              files_.saveOrAsk(window(), [this, dataset, folder] {
                QSettings().setValue(folderSetting(dataset), toQt(folder));
                open();
              });
            });
}

void SqlPage::run() {
  files_.saveNow();
  console_->ask({.plan = plan_,
                 .files = files_.files(),
                 .query = editor_->query(),
                 .line = static_cast<uint64_t>(editor_->text().textCursor().blockNumber()) + 1});
}

void SqlPage::benchmark() {
  if (!workbench_->isEnabled()) return;
  files_.saveOrAsk(window(), [this] {
    Q_EMIT session().pageWanted(PageId::Run);
    Q_EMIT session().sqlPlanWanted(plan_);
  });
}

}  // namespace limno
