#include "suites/changes/views/write_figures.h"

#include <algorithm>

#include "capabilities/table_state.h"
#include "harness/samples/geometric_mean.h"
#include "report/ranking.h"
#include "suites/changes/metrics.h"

namespace limno {

WriteFigures::WriteFigures(const Analysis& run, double scale)
    : run_(run), scale_(scale), setups_(setupsOf(run)) {
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    if (key.scale != scale || key.phase != Phase::Measured) continue;
    const WriteName write{key.step, key.group, key.x};
    if (std::ranges::find(writes_, write) == writes_.end()) writes_.push_back(write);
    rows_[{key.setup, write}][key.metric] = &row;
  }
}

std::vector<WriteName> WriteFigures::bulkWrites() const {
  std::vector<WriteName> found;
  std::ranges::copy_if(writes_, std::back_inserter(found),
                       [](const WriteName& write) { return isBulkStep(write.step); });
  // The summary's order can't be used, as it follows the warm-up, which has percentages of its own.
  std::ranges::sort(found, {}, [](const WriteName& write) {
    return std::tuple(write.step != kInsertStep, write.step != kUpdateStep, write.group.size(), write.group);
  });
  return found;
}

std::vector<WriteName> WriteFigures::rounds(const std::string& group) const {
  std::vector<WriteName> found;
  std::ranges::copy_if(writes_, std::back_inserter(found), [&](const WriteName& write) {
    return write.step == kCaptureStep && write.group == group && write.round > 0;
  });
  std::ranges::sort(found, {}, &WriteName::round);
  return found;
}

const SummaryRow* WriteFigures::find(const std::string& setup, const WriteName& write,
                                     const std::string& metric) const {
  const auto rows = rows_.find({setup, write});
  return rows == rows_.end() || !rows->second.contains(metric) ? nullptr : rows->second.at(metric);
}

const SummaryRow* WriteFigures::usableRow(const std::string& setup, const WriteName& write,
                                          const std::string& metric) const {
  const SummaryRow* row = find(setup, write, metric);
  // A write counts as a result only if its table could be read and checked afterward.
  return row != nullptr && row->isUsable() && row->checkedBy == kByChecksum ? row : nullptr;
}

Status WriteFigures::statusOf(const std::string& setup, const std::vector<WriteName>& writes) const {
  Status status = Status::Ok;
  for (const WriteName& write : writes) {
    const auto rows = rows_.find({setup, write});
    if (rows == rows_.end()) continue;
    for (const auto& [metric, row] : rows->second) status = std::max(status, row->status);
  }
  return status;
}

std::optional<double> WriteFigures::meanOf(const std::string& setup, const std::vector<WriteName>& writes,
                                           const std::string& metric) const {
  std::vector<double> medians;
  for (const WriteName& write : writes) {
    const SummaryRow* row = usableRow(setup, write, metric);
    if (row == nullptr) return {};
    if (row->median.value <= 0) return 0;
    medians.push_back(row->median.value);
  }
  return medians.empty() ? std::nullopt : std::optional(geometricMean(medians));
}

}  // namespace limno
