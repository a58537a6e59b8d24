#pragma once

#include <QTableView>

#include "models/grid_model.h"

namespace limno {

// This table stays quick at any length, as its rows have one height and its columns fit the first few. With
// setWordWrap(), its first rows grow to show all their text.
class GridView : public QTableView {
 public:
  // The view takes ownership of the model.
  GridView(GridModel* model, const QString& purpose, const char* name);

  // This column takes the spare width; by default the last one does, unless it has numbers.
  void setWideColumn(int column);
  void setWidestColumn(int pixels) { widestColumn_ = pixels; }
  // Use this for a short table among texts.
  void fitHeightToRows();
  // The table shows this text while it has no rows.
  void setEmptyText(const QString& text) { emptyText_ = text; }
  // Returns the rows in ascending order.
  std::vector<int> selectedRows() const;

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitColumns();
  void copySelection() const;

  int wideColumn_ = -1;
  int widestColumn_ = 300;
  QString emptyText_;
};

}  // namespace limno
