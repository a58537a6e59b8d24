#include "suites/keyword/keyword_page.h"

#include <QComboBox>
#include <QMenu>
#include <QSplitter>

#include "base/atomic_file.h"
#include "base/paths.h"
#include "search/queries/query_file.h"
#include "search/queries/query_generator.h"
#include "suites/keyword/generate_queries_dialog.h"
#include "text/strings.h"
#include "workspace/datasets.h"
#include "workspace/named_store.h"

namespace limno {
namespace {

struct StoredSet {
  QueryModel::RowList rows;
  std::string origin;
};

QueryModel::RowList toList(std::vector<QueryRow> rows) {
  return {std::make_move_iterator(rows.begin()), std::make_move_iterator(rows.end())};
}

}  // namespace

KeywordPage::KeywordPage(Session& session) : Page(session, {}) {
  const auto askConfig = [this] {
    (new GenerateQueriesDialog(config_, seed_, this, [this](const QueryConfig& config, int seed) {
      generate(config, seed);
    }))->open();
  };
  const auto benchmark = [this, &session] {
    saveNow();
    session.refresh([this, &session] {
      Q_EMIT session.pageWanted(PageId::Run);
      Q_EMIT session.planWanted(datasetToBenchmark(), set_);
    });
  };
  QPushButton* benchmarkButton = makeButton(tr("Benchmark these"), "benchmarkQueries", benchmark);
  setTools({labelFor(datasets_), Grow{datasets_}, labelFor(sets_), Grow{sets_}, makeSetMenuButton(),
            makeButton(tr("Generate…"), "generateQueries", askConfig), benchmarkButton});
  setContent(row({makeSplitter("queriesSplitter", editor_, 600, answers_, 460)}));
  setEmptyNote(tr("Queries need a dataset"),
               tr("Queries are drawn from a dataset's keywords and tried on its graph. Add a dataset first."),
               {makePageButton(tr("Go to Datasets"), "queriesToDatasets", PageId::Datasets, Role::Primary)});

  QueryModel* model = &editor_->model();
  const auto offerBenchmark = [=] { benchmarkButton->setEnabled(model->rowCount() > 0); };
  offerBenchmark();
  connect(model, &QueryModel::modelReset, this, offerBenchmark);
  connect(model, &QueryModel::edited, this, [this] { autosave_.noteChange(); });
  connect(editor_, &QueryEditor::tryWanted, answers_, &AnswersPanel::tryQuery);
  connect(datasets_, &QComboBox::currentIndexChanged, this, &KeywordPage::openDatasetIfShown);
  connect(sets_, &QComboBox::currentIndexChanged, this, [this] { openSet(chosenKey(sets_)); });
  connect(&session, &Session::datasetsChanged, this, &KeywordPage::listDatasets);
  connect(&session, &Session::querySetsChanged, this, &KeywordPage::listSets);
  connect(&session, &Session::datasetRenamed, this,
          [this](const std::string& name, const std::string& newName) {
            if (name == lostDataset_) chooseKey(datasets_, newName);
          });
  connect(&session, &Session::datasetWanted, this,
          [this](const std::string& name) { chooseKey(datasets_, name); });
}

QPushButton* KeywordPage::makeSetMenuButton() {
  auto* menu = new QMenu(this);
  menu->addAction(tr("&New set…"), this, &KeywordPage::newSet)->setObjectName("newSet");
  menu->addAction(tr("&Rename…"), this, &KeywordPage::renameSet)->setObjectName("renameSet");
  menu->addAction(tr("&Delete…"), this, &KeywordPage::removeSet)->setObjectName("deleteSet");
  menu->addSeparator();
  menu->addAction(tr("&Import a query file…"), this, &KeywordPage::importSet)->setObjectName("importSet");
  menu->addAction(tr("&Export as a query file…"), this, &KeywordPage::exportSet)->setObjectName("exportSet");
  QPushButton* button = makeButton(tr("Sets"), "setMenu", [] {});
  button->setMenu(menu);
  return button;
}

void KeywordPage::showEvent(QShowEvent* /*event*/) {
  openDatasetIfShown();
}

void KeywordPage::hideEvent(QHideEvent* /*event*/) {
  saveNow();
}

void KeywordPage::listDatasets() {
  lostDataset_ = session().findDataset(chosenKey(datasets_)) == nullptr ? chosenKey(datasets_) : "";
  refillCombo(datasets_, itemsOf(namesOf(session().datasets())));
  showEmptyNote(session().datasets().empty());
  openDatasetIfShown();
}

void KeywordPage::openDatasetIfShown() {
  const DatasetInfo* info = session().findDataset(chosenKey(datasets_));
  if (!isVisible() || info == nullptr ||
      std::exchange(openDataset_, info->name + info->fingerprint) == info->name + info->fingerprint)
    return;
  editor_->model().setGraph({});
  answers_->setDataset(std::nullopt);
  datasetLoader_->start(
      session().afterUpdates([name = info->name](const Workspace& workspace, const Job& job) {
        return openForSearch(workspace, name, job);
      }),
      [this](const IndexedDataset& dataset) {
        editor_->model().setGraph(dataset.graph);
        answers_->setDataset(dataset);
      });
}

// Generated queries belong with the data that they were drawn from, whichever dataset is on show.
std::string KeywordPage::datasetToBenchmark() const {
  const DatasetInfo* shown = session().findDataset(chosenKey(datasets_));
  const auto origin = std::ranges::find(session().datasets(), origin_, &DatasetInfo::fingerprint);
  const bool takesOrigin = !origin_.empty() && origin != session().datasets().end() &&
                           (shown == nullptr || shown->fingerprint != origin_);
  return takesOrigin ? origin->name : chosenKey(datasets_);
}

void KeywordPage::listSets() {
  std::vector<std::string> names = session().querySets();
  if (set_.empty()) return openSet(names.empty() ? tr("My queries").toStdString() : names.front());
  if (std::ranges::find(names, set_) == names.end()) names.push_back(set_);
  refillCombo(sets_, itemsOf(names));
  const QSignalBlocker quiet(sets_);
  chooseKey(sets_, set_);
}

void KeywordPage::openSet(const std::string& name) {
  if (!set_.empty() && !isSaved()) return saveOrAsk([this, name] { openSet(name); });
  set_ = name;
  answers_->clear();
  listSets();
  // It stays locked if the file can't be read, so that nothing is saved over it.
  editor_->setEnabled(false);
  editor_->model().load({});
  setLoader_->start(session().afterUpdates([name](const Workspace& workspace, const Job&) {
    return NamedStore::ofQuerySets(workspace).contains(name)
               ? StoredSet{toList(loadQuerySet(workspace, name)), querySetOrigin(workspace, name)}
               : StoredSet();
  }),
                    [this](StoredSet stored) {
                      origin_ = stored.origin;
                      editor_->model().load(std::move(stored.rows));
                      editor_->setEnabled(true);
                    });
}

void KeywordPage::saveOrAsk(const Continuation& then) {
  save(then, [this, then] {
    listSets();  // another may have been chosen
    confirm(window(), tr("The query set “%1” could not be saved. Discard its changes?").arg(toQt(set_)),
            tr("To keep them, cancel, and make room on the disk or export the set to another."),
            tr("Discard"), [this, then] {
              autosave_.discardChanges();
              then();
            });
  });
}

void KeywordPage::save(Continuation then, Continuation ifFailed) {
  autosave_.save([name = set_, rows = editor_->model().queryRows(), origin = origin_](
                     const Workspace& workspace) { saveQuerySet(workspace, name, rows, origin); },
                 std::move(then), std::move(ifFailed));
}

void KeywordPage::newSet() {
  askName(this, tr("New query set"), {},
          [this](const std::string& name) { openSet(freeName(usableName(name), session().querySets())); });
}

void KeywordPage::renameSet() {
  askName(this, tr("Rename the query set"), toQt(set_), [this](const std::string& newName) {
    // The set may have no file to rename yet.
    if (editor_->isEnabled()) save({}, {});
    session().update(
        [name = set_, newName](const Workspace& workspace) {
          NamedStore::ofQuerySets(workspace).rename(name, newName);
        },
        [this, newName] {
          Q_EMIT session().querySetRenamed(std::exchange(set_, newName), newName);
          listSets();
        });
  });
}

void KeywordPage::removeSet() {
  confirm(this, tr("Delete the query set “%1”?").arg(toQt(set_)),
          tr("This can't be undone. Runs that used it keep their results, but can't be run again."),
          tr("Delete"), [this] {
            autosave_.discardChanges();
            session().update(
                [name = set_](const Workspace& workspace) {
                  if (const NamedStore store = NamedStore::ofQuerySets(workspace); store.contains(name))
                    store.remove(name);
                },
                [this] {
                  autosave_.discardChanges();  // An earlier save may have failed meanwhile.
                  Q_EMIT session().querySetRenamed(std::exchange(set_, {}), {});
                  listSets();
                });
          });
}

void KeywordPage::importSet() {
  askFileToOpen(this, tr("Import a query file"), {}, [this](const std::string& path) {
    saveNow();
    const auto name = std::make_shared<std::string>();
    session().update(
        [=](const Workspace& workspace) {
          *name = NamedStore::ofQuerySets(workspace).freeName(usableName(baseName(path)));
          saveQuerySet(workspace, *name, rowsOf(readQueryFile(path), false));
        },
        [this, name] { openSet(*name); });
  });
}

void KeywordPage::exportSet() {
  askFileToSave(this, tr("Export as a query file"), {}, toQt(set_ + ".txt"), [this](const std::string& path) {
    session().saveFile(path, [path, name = set_, rows = editor_->model().queryRows()](const Workspace&) {
      writeFileAtomically(path, queryFileText(queriesOf(rows, name)));
    });
  });
}

void KeywordPage::generate(const QueryConfig& config, int seed) {
  config_ = config;
  seed_ = seed;
  const auto takeRows = [this, set = set_](QueryModel::RowList rows, const std::string& origin,
                                           const std::vector<std::string>& warnings) {
    if (set != set_ || !editor_->isEnabled()) return;
    origin_ = origin;
    std::ranges::copy_if(editor_->model().queryRows(), std::back_inserter(rows),
                         [](const QueryRow& row) { return !row.generated; });
    editor_->model().replaceAll(std::move(rows), tr("Generate queries"));
    Q_EMIT session().notice(warnings.empty() ? tr("The queries are generated.")
                                             : tr("Warning: %1").arg(toQt(joined(warnings, "; "))));
  };
  session().jobs().add(tr("Generating queries"), session().afterUpdates([=, name = chosenKey(datasets_)](
                                                                            const Workspace& workspace,
                                                                            const Job& job) -> Continuation {
    const auto [info, graph] = openDataset(workspace, name, job);
    const GeneratedQueries generated =
        generateQueries(graph, config, info.radius, static_cast<uint64_t>(seed), job);
    return [takeRows, rows = std::make_shared<QueryModel::RowList>(toList(rowsOf(generated.set, true))),
            origin = info.fingerprint,
            warnings = generated.warnings] { takeRows(std::move(*rows), origin, warnings); };
  }));
}

}  // namespace limno
