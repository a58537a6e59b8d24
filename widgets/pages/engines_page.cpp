#include "pages/engines_page.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>

#include "base/atomic_file.h"
#include "harness/plan/sql_file.h"
#include "support/dialogs.h"
#include "support/fields.h"
#include "support/sql_highlighter.h"

namespace limno {

EnginesPage::EnginesPage(Session& session)
    : Page(session, tr("Engines")),
      install_(makeButton(
          tr("Install"), "installEngine", [this] { install(); }, Role::Primary)),
      saveSql_(makeButton(tr("Save a copy…"), "saveSql", [this] { saveSql(); })),
      sql_(makePlanView("engineSql")) {
  table_->setSelectionMode(TableView::SingleSelection);
  table_->setTable(enginesTable({}));
  version_->setPlaceholderText(tr("The pinned one"));
  version_->setMaximumWidth(170);
  sql_->setAccessibleName(tr("Its SQL"));
  highlightSql(sql_->document());
  sql_->setPlaceholderText(tr("This engine uses no SQL."));
  setTools({Stretch{}, labelFor(version_), version_, install_});
  QLabel* advice =
      makeParagraph(tr("To measure another version, your own server, other SQL or a worker of your "
                       "own, add a set-up on the Run page."),
                    Role::Muted);
  QWidget* sql = boxed(
      column({row({makeLabel(sql_->accessibleName(), Role::Heading), Stretch{}, saveSql_}), Grow{sql_}}));
  auto* formats = new TableView(tr("Table formats"), "engineFormats");
  formats->setTable(formatsTable());
  QBoxLayout* panes = row(
      {Grow{boxed(column({makeLabel(formats->accessibleName(), Role::Heading), Grow{formats}}))}, Grow{sql}});
  panes->setStretch(0, 3);
  panes->setStretch(1, 2);
  QWidget* below = boxed(panes);
  QSplitter* splitter =
      makeSplitter("enginesSplitter", boxed(column({Grow{table_}, advice})), 330, below, 250, Qt::Vertical);
  setContent(row({splitter}));
  connect(&session, &Session::enginesChanged, this, &EnginesPage::refresh);
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &EnginesPage::showChosen);
  showChosen();
}

void EnginesPage::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void EnginesPage::refresh() {
  loader_->start([](const Job&) { return enginesTable(engineStates()); },
                 [this](Table table) {
                   const int row = std::max(0, table_->currentIndex().row());
                   table_->setTable(std::move(table));
                   table_->setCurrentIndex(table_->model()->index(row, 0));
                 });
}

std::string EnginesPage::chosenName() const {
  return installableNames()[std::max(0, table_->currentIndex().row())];
}

std::string EnginesPage::chosenSql() const {
  return isTool(chosenName()) ? "" : builtInSql(readySetup(chosenName()));
}

void EnginesPage::showChosen() {
  const std::string sql = chosenSql();
  sql_->setPlainText(toQt(sql));
  saveSql_->setEnabled(!sql.empty());
  const bool installs = isTool(chosenName()) || driverOf(readySetup(chosenName())).install != nullptr;
  version_->setEnabled(installs);
  install_->setEnabled(installs);
}

void EnginesPage::install() {
  const std::string name = chosenName();
  const std::string version = textIn(version_);
  session().jobs().add(
      tr("Installing %1").arg(toQt(name)), [name, version, this](const Job& job) -> Continuation {
        return [this, state = installNamed(name, version, job)] {
          Q_EMIT session().notice(tr("%1 is ready: %2").arg(toQt(state.name), toQt(state.readiness.detail)));
          Q_EMIT session().enginesChanged();
        };
      });
}

void EnginesPage::saveSql() {
  const std::string name = readySetup(chosenName()).engine;
  askFileToSave(window(), tr("Save the SQL"), {}, toQt(name) + u".sql"_s,
                [this, sql = chosenSql()](const std::string& path) {
                  session().saveFile(path, [=](const Workspace&) { writeFileAtomically(path, sql); });
                });
}

}  // namespace limno
