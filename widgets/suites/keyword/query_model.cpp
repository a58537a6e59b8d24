#include "suites/keyword/query_model.h"

#include "base/units.h"
#include "search/ease/rank.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {

// Doing and undoing are the same: swap a range of rows for the ones held here.
class QueryModel::Splice : public QUndoCommand {
 public:
  Splice(QueryModel& model, const QString& action, int first, int count, RowList rows)
      : QUndoCommand(action), model_(model), first_(first), count_(count), rows_(std::move(rows)) {}

  void redo() override {
    const int count = std::exchange(count_, static_cast<int>(rows_.size()));
    rows_ = model_.splice(first_, count, std::move(rows_));
    Q_EMIT model_.edited();
  }
  void undo() override { redo(); }

 private:
  QueryModel& model_;
  int first_;
  int count_;
  RowList rows_;
};

QueryModel::QueryModel() {
  setColumns({{tr("Group"), false, true}, {tr("Query"), false, true}, {tr("Occurrences")}, {tr("Origin")}});
}

void QueryModel::load(RowList rows) {
  undoStack_.clear();
  splice(0, rowCount(), std::move(rows));
}

void QueryModel::setGraph(std::optional<Graph> graph) {
  graph_ = std::move(graph);
  if (rowCount() > 0) Q_EMIT dataChanged(index(0, kFrequencies), index(rowCount() - 1, kFrequencies));
}

bool QueryModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
  QueryRow row = rows_.at(index.row());
  (index.column() == kGroup ? row.group : row.text) = singleLine(value.toString().toStdString());
  if (row == rows_.at(index.row())) return true;
  row.generated = false;
  undoStack_.push(new Splice(*this, tr("Change query"), index.row(), 1, {row}));
  return true;
}

void QueryModel::insert(int row, RowList rows) {
  undoStack_.push(new Splice(*this, tr("Add queries"), row, 0, std::move(rows)));
}

void QueryModel::remove(const std::vector<int>& rows) {
  if (rows.empty()) return;
  RowList kept;
  for (size_t i = 1; i < rows.size(); ++i) {
    for (int between = rows[i - 1] + 1; between < rows[i]; ++between) kept.push_back(rows_.at(between));
  }
  undoStack_.push(
      new Splice(*this, tr("Delete queries"), rows.front(), rows.back() - rows.front() + 1, std::move(kept)));
}

void QueryModel::move(int row, int step) {
  if (std::min(row, row + step) < 0 || std::max(row, row + step) >= rowCount()) return;
  const QueryRow& moved = rows_.at(row);
  const QueryRow& passed = rows_.at(row + step);
  undoStack_.push(new Splice(*this, tr("Move query"), std::min(row, row + step), 2,
                             step < 0 ? RowList{moved, passed} : RowList{passed, moved}));
}

void QueryModel::replaceAll(RowList rows, const QString& action) {
  undoStack_.push(new Splice(*this, action, 0, rowCount(), std::move(rows)));
}

QueryModel::RowList QueryModel::splice(int first, int count, RowList rows) {
  if (count == rowCount() && count != rows.size()) {
    beginResetModel();
    rows_.swap(rows);
    endResetModel();
    return rows;
  }
  const int common = std::min(count, static_cast<int>(rows.size()));
  std::swap_ranges(rows.begin(), rows.begin() + common, rows_.begin() + first);
  if (common > 0) Q_EMIT dataChanged(index(first, 0), index(first + common - 1, kOrigin));

  const int rest = first + common;
  if (count > common) {
    beginRemoveRows({}, rest, first + count - 1);
    std::move(rows_.begin() + rest, rows_.begin() + first + count, std::back_inserter(rows));
    rows_.remove(rest, count - common);
    endRemoveRows();
  } else if (rows.size() > common) {
    beginInsertRows({}, rest, first + static_cast<int>(rows.size()) - 1);
    rows_.insert(rest, rows.size() - common, {});
    std::move(rows.begin() + common, rows.end(), rows_.begin() + rest);
    rows.resize(common);
    endInsertRows();
  }
  return rows;
}

QString QueryModel::text(size_t row, int column) const {
  const QueryRow& query = rows_.at(static_cast<qsizetype>(row));
  switch (column) {
    case kGroup:
      return toQt(query.group);
    case kText:
      return toQt(query.text);
    case kFrequencies:
      return frequencies(query.text);
    default:
      return query.generated ? tr("generated") : tr("yours");
  }
}

// Unknown keywords come first, so that a narrow column still shows them.
QString QueryModel::frequencies(const std::string& text) const {
  const Query keywords = distinctKeywords(text);
  if (keywords.empty()) return text.empty() ? QString() : tr("no keyword");
  if (keywords.size() > kMostQueryKeywords) return tr("more than %1 keywords").arg(kMostQueryKeywords);
  if (!graph_) return {};
  QStringList unknown;
  QStringList known;
  for (const std::string& keyword : keywords) {
    const size_t count = graph_->holdersOf(keyword).size();
    if (count == 0) unknown << tr("unknown: %1").arg(toQt(keyword));
    if (count > 0)
      known << toQt(keywords.size() == 1 ? formatCount(count) : keyword + " " + formatCount(count));
  }
  return (unknown + known).join(u" · "_s);
}

bool QueryModel::isAlarming(size_t row, int column) const {
  const std::string& text = rows_.at(static_cast<qsizetype>(row)).text;
  if (column != kFrequencies || text.empty()) return false;
  const Query keywords = distinctKeywords(text);
  const auto isUnknown = [&](const std::string& keyword) { return graph_ && !graph_->findKeyword(keyword); };
  return keywords.empty() || keywords.size() > kMostQueryKeywords || std::ranges::any_of(keywords, isUnknown);
}

}  // namespace limno
