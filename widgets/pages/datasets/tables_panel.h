#pragma once

#include <QWidget>

#include "models/table_view.h"
#include "suites/sql/table_preview.h"
#include "support/controls.h"
#include "support/loader.h"
#include "support/message_line.h"
#include "workspace/dataset.h"

namespace limno {

// Shows a dataset's files as a run would read them, and lets the user correct each table's types, key and way
// of reading. It reads them only while it is on show.
class TablesPanel : public QWidget {
  Q_OBJECT

 public:
  TablesPanel();

  // Only the dataset's source and table keys count.
  void setDataset(const DatasetInfo& dataset);
  const std::string& datasetName() const { return dataset_.name; }
  bool isTryingChange() const { return isTrying_; }
  const std::string& tableKeys() const { return dataset_.tableKeys; }

 Q_SIGNALS:
  void edited();
  void tryingChanged();

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void setTrying(bool isTrying);
  void load();
  void showTable();
  void showColumn();
  const TablePreview* chosenTable() const;
  const ColumnOrigin* chosenColumn() const;
  TableSource chosenEntry() const;
  void changeType();
  void changeKey(bool isInKey);
  // A change that makes a readable table unreadable is refused.
  void tryEntry(const TableSource& entry);

  DatasetInfo dataset_;
  bool stale_ = false;
  bool isTrying_ = false;
  QWidget* editedWith_ = nullptr;  // gets the focus back after the try
  TablePreviews previews_;
  QComboBox* tables_ = makeCombo(tr("Table"), "previewTable");
  MessageLine* note_ = new MessageLine("tableNote");
  TableView* columns_ = new TableView(tr("Columns"), "previewColumns");
  TableView* rows_ = new TableView(tr("First rows"), "previewRows");
  QComboBox* type_ = makeCombo(tr("Type"), "columnType");
  QCheckBox* isInKey_ = makeCheck(tr("Part of the key"), "columnIsInKey");
  QPushButton* reading_;
  Loader loader_;
};

}  // namespace limno
