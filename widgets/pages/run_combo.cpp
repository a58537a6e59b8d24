#include "pages/run_combo.h"

#include "report/wording.h"
#include "support/controls.h"

namespace limno {

RunCombo::RunCombo(Session& session, const QString& purpose, const char* name) : session_(session) {
  setAccessibleName(purpose);
  setObjectName(name);
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(24);
  connect(&session, &Session::runsChanged, this, [this] { refill(run()); });
  connect(this, &QComboBox::currentIndexChanged, this, &RunCombo::noteChange);
}

std::optional<int64_t> RunCombo::run() const {
  return currentIndex() < 0 ? std::nullopt : std::optional(currentData().toLongLong());
}

void RunCombo::choose(int64_t run) {
  refill(run);
}

// Older runs than these are reached from the History page.
void RunCombo::refill(std::optional<int64_t> wanted) {
  constexpr size_t kNewestListed = 200;
  std::vector<std::pair<QString, QVariant>> items;
  for (const RunRecord& record : *session_.runs()) {
    if (items.size() >= kNewestListed && record.id != wanted) continue;
    QStringList parts{toQt(runTitle(record)), toQt(record.planName), toQt(record.data)};
    if (record.status != statusName(Status::Ok)) parts.append(toQt(runStatusTitle(record.status)));
    parts.append(localTime(record.started));
    parts.removeDuplicates();
    parts.removeAll(QString());
    items.emplace_back(parts.join(u" · "), static_cast<qint64>(record.id));
  }
  refillCombo(this, items);
  if (wanted) setCurrentIndex(std::max(0, findData(static_cast<qint64>(*wanted))));
  noteChange();
}

void RunCombo::noteChange() {
  const std::vector<RunRecord>& runs = *session_.runs();
  const auto found = std::ranges::find(runs, run().value_or(-1), &RunRecord::id);
  const std::optional<RunRecord> now = found == runs.end() ? std::nullopt : std::optional(*found);
  if (std::exchange(chosen_, now) != now) Q_EMIT runChanged();
}

}  // namespace limno
