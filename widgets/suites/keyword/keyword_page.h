#pragma once

#include "pages/page.h"
#include "search/queries/query_config.h"
#include "session/autosave.h"
#include "suites/keyword/answers_panel.h"
#include "suites/keyword/query_editor.h"

namespace limno {

// Edits one query set against one dataset. Changes are saved by themselves.
class KeywordPage : public Page {
  Q_OBJECT

 public:
  explicit KeywordPage(Session& session);

  QUndoStack& undoStack() { return editor_->model().undoStack(); }
  bool isSaved() const { return autosave_.isSaved(); }
  void saveNow() { autosave_.saveNow(); }
  // Calls back once the changes are saved or, if they can't be, once the user has discarded them.
  void saveOrAsk(const Continuation& then);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QPushButton* makeSetMenuButton();
  void listDatasets();
  void openDatasetIfShown();
  std::string datasetToBenchmark() const;
  void listSets();
  void openSet(const std::string& name);
  void save(Continuation then, Continuation ifFailed);
  void newSet();
  void renameSet();
  void removeSet();
  void importSet();
  void exportSet();
  void generate(const QueryConfig& config, int seed);

  QComboBox* datasets_ = makeCombo(tr("Dataset"), "queriesDataset");
  QComboBox* sets_ = makeCombo(tr("Set"), "querySet");
  QueryEditor* editor_ = new QueryEditor;
  AnswersPanel* answers_ = new AnswersPanel;
  Loader* datasetLoader_ = makeLoader();
  Loader* setLoader_ = makeLoader();
  Autosave autosave_{session(), [this] { save({}, {}); }};
  std::string openDataset_;  // its name and fingerprint
  std::string set_;          // the one in the editor; it has no file until it is first changed
  std::string origin_;       // the fingerprint of the dataset that its generated rows came from
  std::string lostDataset_;  // chosen, but gone from the last listing
  QueryConfig config_;
  int seed_ = 1;
};

}  // namespace limno
