#include "models/run_model.h"

#include <algorithm>

#include "harness/samples/setup_facts.h"
#include "report/wording.h"
#include "support/text.h"
#include "text/strings.h"

namespace limno {
namespace {

// The start stays a time stamp here, which sorts as it should.
QString plainCell(const RunRecord& run, int column) {
  switch (column) {
    case RunModel::kId:
      return QString::number(run.id);
    case RunModel::kStarted:
      return toQt(run.started);
    case RunModel::kStatus:
      return toQt(runStatusTitle(run.status));
    case RunModel::kPlan:
      return toQt(run.planName);
    case RunModel::kData:
      return toQt(run.data);
    case RunModel::kSetups:
      return toQt(shortened(joined(startedSetups(run), ", "), 200));
    case RunModel::kAnswer:
      return {};
    case RunModel::kLabel:
      return toQt(run.label);
    default:
      return toQt(run.note);
  }
}

bool matches(const RunRecord& run, const QStringList& words) {
  if (words.isEmpty()) return true;
  QString line;
  for (int column = 0; column <= RunModel::kNote; ++column) line += plainCell(run, column) + u' ';
  return std::ranges::all_of(words,
                             [&](const QString& word) { return line.contains(word, Qt::CaseInsensitive); });
}

}  // namespace

RunModel::RunModel(std::function<std::string(int64_t)> answerOf) : answerOf_(std::move(answerOf)) {
  answerTimer_.setSingleShot(true);
  connect(&answerTimer_, &QTimer::timeout, this, &RunModel::loadAnswers);
  setColumns({{tr("Run"), true},
              {tr("Started")},
              {tr("Status")},
              {tr("Plan")},
              {tr("Data")},
              {tr("Set-ups")},
              {tr("Label"), false, true},
              {tr("Note"), false, true},
              {tr("Answer")}});
}

void RunModel::setRuns(RunList runs) {
  runs_ = std::move(runs);
  arrange();
}

void RunModel::setSearch(const QString& words) {
  search_ = words;
  arrange();
}

void RunModel::sort(int column, Qt::SortOrder order) {
  if (column == kAnswer) return;
  sortColumn_ = column;
  sortOrder_ = order;
  arrange();
}

void RunModel::arrange() {
  arranger_.start(
      [runs = runs_, words = search_.split(u' ', Qt::SkipEmptyParts), column = sortColumn_,
       order = sortOrder_](const Job& job) {
        std::vector<std::tuple<QString, int64_t, const RunRecord*>> keyed;
        for (const RunRecord& run : *runs) {
          job.checkpoint();
          if (matches(run, words))
            keyed.emplace_back(column == kId ? QString() : plainCell(run, column).toCaseFolded(), run.id,
                               &run);
        }
        std::ranges::sort(keyed);
        if (order == Qt::DescendingOrder) std::ranges::reverse(keyed);
        Arrangement arrangement{runs};
        for (const auto& [text, id, run] : keyed) arrangement.rows.push_back(run);
        return arrangement;
      },
      [this](Arrangement arrangement) { show(std::move(arrangement)); });
}

// Where the same runs stay in the same rows, so do the selection and any open editor.
void RunModel::show(Arrangement arrangement) {
  const bool sameRows = !shown_.rows.empty() &&
                        std::ranges::equal(shown_.rows, arrangement.rows, {}, &RunRecord::id, &RunRecord::id);
  if (!sameRows) beginResetModel();
  std::swap(shown_, arrangement);
  if (!sameRows) return endResetModel();
  // An editor on any cell that is reported would lose what has been typed.
  for (int row = 0; shown_.runs != arrangement.runs && row < rowCount(); ++row) {
    const RunRecord& before = *arrangement.rows[row];
    const RunRecord& now = runAt(row);
    const auto report = [&](int column) { Q_EMIT dataChanged(index(row, column), index(row, column)); };
    if (before.status != now.status) {
      for (const int column : {kStatus, kSetups, kAnswer}) report(column);
    }
    if (before.label != now.label) report(kLabel);
    if (before.note != now.note) report(kNote);
  }
}

void RunModel::loadAnswers() {
  constexpr size_t kMostAtOnce = 30;
  if (answerLoader_.isBusy() || wantedAnswers_.empty()) return;
  std::vector<int64_t> runs(wantedAnswers_.rbegin(), wantedAnswers_.rend());
  runs.resize(std::min(runs.size(), kMostAtOnce));
  answerLoader_.start(
      [runs, answerOf = answerOf_](const Job& job) {
        std::map<int64_t, QString> answers;
        for (const int64_t run : runs) {
          job.checkpoint();
          try {
            answers[run] = toQt(answerOf(run));
          } catch (const std::runtime_error& error) {
            answers[run] = toQt(error.what());
          }
        }
        return answers;
      },
      [this](std::map<int64_t, QString> answers) {
        answers_.merge(answers);
        std::erase_if(wantedAnswers_, [&](int64_t run) { return answers_.contains(run); });
        if (rowCount() > 0) Q_EMIT dataChanged(index(0, kAnswer), index(rowCount() - 1, kAnswer));
        loadAnswers();
      });
}

bool RunModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
  const qint64 run = runAt(index.row()).id;
  if (index.column() == kLabel) Q_EMIT labelEdited(run, value.toString().trimmed());
  if (index.column() == kNote) Q_EMIT noteEdited(run, value.toString());
  return true;
}

QString RunModel::text(size_t row, int column) const {
  const RunRecord& run = *shown_.rows[row];
  if (column == kAnswer && run.status != kRunning) {
    if (answers_.contains(run.id)) return answers_.at(run.id);
    wantedAnswers_.insert(run.id);
    answerTimer_.start();
  }
  return column == kStarted ? localTime(run.started) : plainCell(run, column);
}

bool RunModel::isAlarming(size_t row, int column) const {
  return column == kStatus && hasProblem(*shown_.rows[row]);
}

}  // namespace limno
