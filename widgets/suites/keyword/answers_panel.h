#pragma once

#include <QWidget>

#include <memory>

#include "models/table_view.h"
#include "support/controls.h"
#include "support/loader.h"
#include "workspace/dataset.h"

namespace limno {

// Tries one query on a dataset, and draws its answers.
class AnswersPanel : public QWidget {
  Q_OBJECT

 public:
  AnswersPanel();

  // Without a dataset, nothing can be tried.
  void setDataset(const std::optional<IndexedDataset>& dataset);
  void clear();
  void tryQuery(const std::string& text);

 private:
  struct Engine;
  struct Tried;

  void present(Tried tried);

  void showMessage(const QString& message, Role role);

  std::shared_ptr<Engine> engine_;
  std::string lastText_;
  QComboBox* tasks_ = makeCombo(tr("Task"), "tryTask");
  QLabel* message_ = makeParagraph();
  QBoxLayout* pictures_ = column({Stretch{}});
  QWidget* pictureArea_;
  TableView* table_ = new TableView(tr("Answers"), "tryTable");
  Loader loader_;
};

}  // namespace limno
