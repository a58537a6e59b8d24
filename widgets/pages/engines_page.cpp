#include "pages/engines_page.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSplitter>

#include "base/atomic_file.h"
#include "engines/sql_file.h"
#include "support/dialogs.h"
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
  QLabel* advice = makeParagraph(tr("To try another version, your own server, other SQL or a worker of your "
                                    "own, add a set-up on the Run page."),
                                 Role::Muted);
  QWidget* sql = boxed(
      column({row({makeLabel(sql_->accessibleName(), Role::Heading), Stretch{}, saveSql_}), Grow{sql_}}));
  QSplitter* splitter = makeSplitter("enginesSplitter", boxed(column({Grow{table_}, advice})), 380, sql, 200);
  splitter->setOrientation(Qt::Vertical);
  setContent(row({splitter}));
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

Setup EnginesPage::chosen() const {
  return readySetups()[std::max(0, table_->currentIndex().row())];
}

void EnginesPage::showChosen() {
  const std::string_view sql = builtInSql(chosen().engine);
  sql_->setPlainText(toQt(sql));
  saveSql_->setEnabled(!sql.empty());
  version_->setEnabled(engineOf(chosen()).install != nullptr);
  install_->setEnabled(engineOf(chosen()).install != nullptr);
}

void EnginesPage::install() {
  Setup setup = chosen();
  setup.version = version_->text().trimmed().toStdString();
  session().jobs().add(
      tr("Installing %1").arg(toQt(setup.name)), [setup, this](const Job& job) -> Continuation {
        installEngine(setup, job);
        return [this, state = stateOf(setup)] {
          Q_EMIT session().notice(tr("%1 is ready: %2").arg(toQt(state.name), toQt(state.readiness.detail)));
          refresh();
        };
      });
}

void EnginesPage::saveSql() {
  const std::string name = chosen().engine;
  askFileToSave(
      window(), tr("Save the SQL"), {}, toQt(name) + u".sql"_s, [this, name](const std::string& path) {
        session().saveFile(path, [=](const Workspace&) { writeFileAtomically(path, builtInSql(name)); });
      });
}

}  // namespace limno
