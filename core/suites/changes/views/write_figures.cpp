#include "suites/changes/views/write_figures.h"

#include <algorithm>
#include <numeric>

#include "base/units.h"
#include "capabilities/table_state.h"
#include "harness/samples/geometric_mean.h"
#include "harness/samples/statistics.h"
#include "report/ranking.h"
#include "report/wording.h"
#include "suites/changes/metrics.h"

namespace limno {

WriteFigures::WriteFigures(const Analysis& run, double scale)
    : run_(run), scale_(scale), setups_(setupsOf(run)) {
  for (const SummaryRow& row : run.summary) {
    const SummaryKey& key = row.key;
    if (row.status == Status::Wrong) wrong_.insert(key.setup);
    if (key.scale != scale || key.phase != Phase::Measured) continue;
    const WriteName write{key.step, key.group, key.x};
    writes_.insert(write);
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
  std::vector<WriteName> found = writesOf(kCaptureStep, group);
  std::erase_if(found, [](const WriteName& write) { return write.round.value_or(0) == 0; });
  return found;
}

std::vector<WriteName> WriteFigures::writesOf(const std::string& step, const std::string& group) const {
  std::vector<WriteName> found;
  std::ranges::copy_if(writes_, std::back_inserter(found), [&](const WriteName& write) {
    return write.step == step && (group.empty() || write.group == group);
  });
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
  return row != nullptr && row->isUsable() && (row->checkedBy == kByChecksum || metric == kUserQueriesTime)
             ? row
             : nullptr;
}

std::string WriteFigures::detailOf(const std::string& setup, const std::vector<WriteName>& writes,
                                   Status status) const {
  for (const WriteName& write : writes) {
    const auto rows = rows_.find({setup, write});
    if (rows == rows_.end()) continue;
    for (const auto& [metric, row] : rows->second) {
      for (const size_t place : row->samples) {
        if (run_.samples[place].status == status) return run_.samples[place].detail;
      }
    }
  }
  return {};
}

double WriteFigures::factOf(const SummaryRow& row, const char* fact) const {
  std::vector<double> values;
  for (const size_t place : row.samples) {
    if (const Facts& facts = run_.samples[place].facts; facts.contains(fact))
      values.push_back(facts.at(fact));
  }
  return values.empty() ? 0 : median(values);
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
  if (medians.empty()) return {};
  return isSummed(writes, metric)
             ? std::reduce(medians.begin(), medians.end()) / static_cast<double>(medians.size())
             : geometricMean(medians);
}

bool isSummed(const std::vector<WriteName>& writes, const std::string& metric) {
  return metric == "time" && !writes.empty() && writes.front().step == kCaptureStep;
}

std::string cellOf(std::optional<double> value, std::string_view unit) {
  return value ? formatValue(*value, unit) : "";
}

void addStatusCell(Status status, Table& table) {
  table.rows.back().push_back(statusTitle(status));
  if (isProblem(status)) table.raiseAlarm(table.columns.size() - 1);
}

std::vector<std::string> settingsIn(std::string_view text) {
  constexpr std::string_view kSeparator = "; ";
  std::vector<std::string> settings;
  for (size_t at = 0; at < text.size(); at += settings.back().size() + kSeparator.size())
    settings.emplace_back(text.substr(at, text.find(kSeparator, at) - at));
  return settings;
}

}  // namespace limno
