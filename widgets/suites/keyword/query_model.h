#pragma once

#include <QUndoStack>

#include <optional>

#include "models/grid_model.h"
#include "search/graph/graph.h"
#include "workspace/query_sets.h"

namespace limno {

// This model holds a query set in the editor. Every change can be undone.
class QueryModel : public GridModel {
  Q_OBJECT

 public:
  enum QueryColumn : uint8_t { kGroup, kText, kFrequencies, kOrigin };

  // A QList makes a copy for the background free until the next change.
  using RowList = QList<QueryRow>;

  QueryModel();

  // Starts afresh, with nothing to undo.
  void load(RowList rows);
  // The editor counts and offers this graph's keywords.
  void setGraph(std::optional<Graph> graph);
  const std::optional<Graph>& graph() const { return graph_; }

  const RowList& queryRows() const { return rows_; }
  QUndoStack& undoStack() { return undoStack_; }

  bool setData(const QModelIndex& index, const QVariant& value, int role) override;
  void insert(int row, RowList rows);
  // The rows must be ascending.
  void remove(const std::vector<int>& rows);
  // Swaps the row with its neighbor, by a step of -1 or 1.
  void move(int row, int step);
  void replaceAll(RowList rows, const QString& action);

 Q_SIGNALS:
  void edited();

 protected:
  size_t rows() const override { return static_cast<size_t>(rows_.size()); }
  QString text(size_t row, int column) const override;
  bool isAlarming(size_t row, int column) const override;

 private:
  class Splice;

  // Puts these in the place of `count` rows, and gives those back.
  RowList splice(int first, int count, RowList rows);
  QString frequencies(const std::string& text) const;

  RowList rows_;
  std::optional<Graph> graph_;
  QUndoStack undoStack_;
};

}  // namespace limno
