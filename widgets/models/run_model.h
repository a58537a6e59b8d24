#pragma once

#include <QTimer>

#include <map>
#include <memory>
#include <set>

#include "harness/samples/run_record.h"
#include "models/grid_model.h"
#include "support/loader.h"

namespace limno {

using RunList = std::shared_ptr<const std::vector<RunRecord>>;

// This model lists the history, and searches and sorts it in the background.
class RunModel : public GridModel {
  Q_OBJECT

 public:
  enum RunColumn : uint8_t { kId, kStarted, kStatus, kPlan, kData, kSetups, kLabel, kNote, kAnswer };

  // A run's answer takes its samples, so the function is called in the background, and only for rows on show.
  explicit RunModel(std::function<std::string(int64_t run)> answerOf);

  void setRuns(RunList runs);
  // Keeps the runs in whose row each word occurs. Answers are worked out only when shown, and so are neither
  // searched nor sorted by.
  void setSearch(const QString& words);
  void sort(int column, Qt::SortOrder order) override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

  int sortColumn() const { return sortColumn_; }
  Qt::SortOrder sortOrder() const { return sortOrder_; }
  const RunRecord& runAt(int row) const { return *shown_.rows.at(row); }

 Q_SIGNALS:
  void labelEdited(qint64 run, const QString& label);
  void noteEdited(qint64 run, const QString& note);

 protected:
  size_t rows() const override { return shown_.rows.size(); }
  QString text(size_t row, int column) const override;
  bool isAlarming(size_t row, int column) const override;

 private:
  struct Arrangement {
    RunList runs;
    std::vector<const RunRecord*> rows;
  };

  void loadAnswers();
  void arrange();
  void show(Arrangement arrangement);

  RunList runs_ = std::make_shared<std::vector<RunRecord>>();
  QString search_;
  int sortColumn_ = kId;
  Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
  Arrangement shown_;
  Loader arranger_;
  std::function<std::string(int64_t)> answerOf_;
  std::map<int64_t, QString> answers_;
  mutable std::set<int64_t> wantedAnswers_;
  mutable QTimer answerTimer_;
  Loader answerLoader_;
};

}  // namespace limno
