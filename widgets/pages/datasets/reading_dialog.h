#pragma once

#include "pages/run/key_fields.h"
#include "support/controls.h"
#include "support/dialogs.h"
#include "tables/table_source.h"

namespace limno {

// Edits the keys on how to read one table's files.
class ReadingKeysDialog : public FormDialog {
  Q_OBJECT

 public:
  ReadingKeysDialog(TableSource table, QWidget* parent, std::function<void(const TableSource&)> then);

  void accept() override;

 private:
  TableSource table_;
  KeyFields fields_;
  QLabel* problem_ = makeParagraph({}, Role::Danger);
};

}  // namespace limno
