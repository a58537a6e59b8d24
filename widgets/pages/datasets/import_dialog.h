#pragma once

#include "models/table_view.h"
#include "pages/datasets/link_editor.h"
#include "pages/datasets/tables_panel.h"
#include "pages/install_offer.h"
#include "session/session.h"
#include "support/controls.h"
#include "support/dialogs.h"

class QTabWidget;

namespace limno {

// Shows what the files were taken for as tables and as a graph, and starts the import when accepted.
class ImportDialog : public FormDialog {
  Q_OBJECT

 public:
  ImportDialog(Session& session, std::vector<std::string> paths, QWidget* parent);

 private:
  ImportOptions options() const;
  void preview();
  void showPreview(const Imported& imported);
  void offerParquetTool(const std::string& messages);
  void checkName();

  Session& session_;
  std::vector<std::string> paths_;
  QLineEdit* name_ = makeLineEdit(tr("Name"), "name");
  QComboBox* format_ = makeCombo(tr("Format"), "format");
  QSpinBox* limit_ = makeSpin(tr("Limit"), "limit", 0, 2'000'000'000, tr("All records"));
  QCheckBox* splitDays_ = makeCheck(tr("Keep the minutes of different days apart"), "splitDays");
  QCheckBox* strict_ = makeCheck(tr("Stop at the first warning"), "strict");
  QCheckBox* countsFromOne_ = makeCheck(tr("edge.csv counts from 1"), "countsFromOne");
  QComboBox* header_ = makeCombo(tr("First row"), "header");
  LinkEditor* links_ = new LinkEditor;
  TablesPanel* tables_ = new TablesPanel;
  InstallOffer* missing_ = new InstallOffer(session_);
  QTabWidget* tabs_;
  QLabel* nameNote_ = makeParagraph({}, Role::Danger);
  QLabel* finding_ = makeParagraph();
  QLabel* remarks_ = makeParagraph({}, Role::Muted);
  TableView* nodes_ = new TableView(tr("Preview"), "preview");
  QPushButton* import_;
  bool readable_ = false;
  Loader previewer_;
};

}  // namespace limno
