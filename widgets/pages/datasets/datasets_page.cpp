#include "pages/datasets/datasets_page.h"

#include <QSplitter>
#include <QTabBar>

#include "pages/datasets/fetch_dialog.h"
#include "pages/datasets/generate_dialog.h"
#include "pages/datasets/import_dialog.h"
#include "search/ingest/graph_export.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {

DatasetsPage::DatasetsPage(Session& session) : Page(session, tr("Datasets")) {
  setTools({Stretch{}, makeButton(tr("Import files…"), "importFiles", [this] { import({}); }),
            makeButton(tr("Import a folder…"), "importFolder", [this] { importFolder(); }),
            makeButton(tr("Download…"), "downloadDataset", [this] { download(); }),
            makeButton(tr("Generate…"), "generateDataset", [this] { generate(); })});
  QPushButton* onward =
      makeButton(tr("Benchmark it"), "benchmarkDataset", [this] { benchmark(); }, Role::Primary);
  views_->setObjectName("datasetViews");
  views_->addTab(tables_, tr("Tables"));
  views_->addTab(panel_, tr("Keyword graph"));
  connect(views_, &QTabWidget::currentChanged, onward, [this, onward] {
    onward->setText(views_->currentWidget() == tables_ ? tr("Write queries") : tr("Benchmark it"));
  });
  views_->setCurrentWidget(panel_);
  list_->setSelectionMode(QAbstractItemView::SingleSelection);
  list_->setWideColumn(0);
  QWidget* side =
      boxed(column({Grow{list_}, onward,
                    makeButton(tr("Export as a graph…"), "exportDataset", [this] { exportGraphFiles(); }),
                    row({makeButton(tr("Rename…"), "renameDataset", [this] { rename(); }),
                         makeButton(tr("Delete…"), "deleteDataset", [this] { remove(); })})}));
  QSplitter* splitter = makeSplitter("datasetsSplitter", side, 220, views_, 840);
  splitter->setStretchFactor(1, 1);
  setContent(row({splitter}));
  setEmptyNote(tr("No datasets yet"),
               tr("Import your own files, or drop them on this window. With none at hand, download or "
                  "generate some data."),
               {makeButton(
                    tr("Import files…"), "emptyImport", [this] { import({}); }, Role::Primary),
                makeButton(tr("Import a folder…"), "emptyImportFolder", [this] { importFolder(); }),
                makeButton(tr("Download…"), "emptyDownload", [this] { download(); }),
                makeButton(tr("Generate…"), "emptyGenerate", [this] { generate(); })});

  addShortcut(list_, deleteKeys(), [this] { remove(); });
  addShortcut(list_, {QKeySequence(Qt::Key_F2)}, [this] { rename(); });
  connect(&session, &Session::datasetsChanged, this, &DatasetsPage::list);
  connect(&session, &Session::datasetWanted, this, &DatasetsPage::select);
  connect(&session, &Session::importWanted, this, &DatasetsPage::import);
  connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this, &session](const QModelIndex& index) {
            if (index.isValid()) showDataset(session.datasets().at(index.row()));
          });
  connect(tables_, &TablesPanel::edited, this, [this, &session] {
    session.update([name = tables_->datasetName(), keys = tables_->tableKeys()](const Workspace& workspace) {
      setTableKeys(workspace, name, keys);
    });
  });
}

void DatasetsPage::showDataset(const DatasetInfo& info) {
  const bool isOther = std::exchange(current_, info.name) != info.name;
  views_->setTabVisible(views_->indexOf(tables_), info.mayHoldTables());
  views_->tabBar()->setVisible(info.mayHoldTables());
  if (info.mayHoldTables()) tables_->setDataset(info);
  if (isOther || !info.mayHoldTables())
    views_->setCurrentWidget(info.mayHoldTables() ? static_cast<QWidget*>(tables_) : panel_);
  panel_->setDataset(info);
}

void DatasetsPage::benchmark() {
  if (views_->currentWidget() == tables_) {
    Q_EMIT session().sqlEditorWanted(current_);
    return Q_EMIT session().pageWanted(PageId::Queries);
  }
  Q_EMIT session().planWanted(current_, {});
  Q_EMIT session().pageWanted(PageId::Run);
}

void DatasetsPage::import(const std::vector<std::string>& paths) {
  if (paths.empty())
    return askFilesToOpen(window(), tr("Import files"), {}, [this](const auto& chosen) { import(chosen); });
  Q_EMIT session().pageWanted(PageId::Datasets);
  (new ImportDialog(session(), paths, window()))->open();
}

void DatasetsPage::importFolder() {
  askFolder(window(), tr("Import a folder"), [this](const std::string& folder) { import({folder}); });
}

void DatasetsPage::generate() {
  Q_EMIT session().pageWanted(PageId::Datasets);
  (new GenerateDialog(session(), window()))->open();
}

void DatasetsPage::download() {
  catalogLoader_->start([](const Job&) { return loadCatalog(); },
                        [this](const std::vector<PublicSource>& catalog) {
                          (new FetchDialog(session(), catalog, window()))->open();
                        });
}

void DatasetsPage::list() {
  Table table{{{phrase("Name")}}};
  for (const DatasetInfo& info : session().datasets()) {
    table.rows.push_back({info.name});
    if (!info.problem.empty()) table.raiseAlarm(0);
  }
  showEmptyNote(table.rows.empty());
  list_->setTable(std::move(table));
  select(current_);
}

void DatasetsPage::select(const std::string& name) {
  const DatasetInfo* info = session().findDataset(name);
  list_->setCurrentIndex(
      list_->model()->index(info == nullptr ? 0 : static_cast<int>(info - session().datasets().data()), 0));
}

void DatasetsPage::rename() {
  askName(this, tr("Rename the dataset"), toQt(current_),
          [this, name = current_](const std::string& newName) {
            session().update([=](const Workspace& workspace) { renameDataset(workspace, name, newName); },
                             [=, this] {
                               select(newName);
                               Q_EMIT session().datasetRenamed(name, newName);
                             });
          });
}

void DatasetsPage::remove() {
  confirm(this, tr("Delete the dataset “%1”?").arg(toQt(current_)),
          tr("The files that it came from and its runs are kept."), tr("Delete"), [this, name = current_] {
            session().update([=](const Workspace& workspace) { removeDataset(workspace, name); });
          });
}

void DatasetsPage::exportGraphFiles() {
  askFolder(this, tr("Choose where the graph's folder goes"),
            [this, name = current_](const std::string& folder) {
              Session* const shared = &session();
              shared->jobs().add(
                  tr("Exporting %1").arg(toQt(name)),
                  shared->afterUpdates([=](const Workspace& workspace, const Job& job) -> Continuation {
                    const auto [info, graph] = openDataset(workspace, name, job);
                    const std::string target = freeFolder(folder, name);
                    guardForChosenPaths(workspace).checkFolder(target);
                    exportGraph(graph, info.radius, target, job);
                    return [=] { Q_EMIT shared->notice(tr("Saved %1").arg(toQt(target)), toQt(target)); };
                  }));
            });
}

}  // namespace limno
