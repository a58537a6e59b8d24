#include "suites/changes/maintenance.h"

#include <algorithm>

#include "harness/plan/setup_options.h"
#include "harness/samples/rounds.h"
#include "suites/changes/metrics.h"

namespace limno {
namespace {

struct Trigger {
  std::string every;
  std::string threshold;
};

Trigger triggerOf(WriteKind kind) {
  if (kind == WriteKind::Expire) return {"expire_every", "expire_above_percent"};
  if (kind == WriteKind::RemoveOrphans) return {"remove_orphans_every", ""};
  return {"compact_every", "compact_above_files"};
}

}  // namespace

std::vector<MaintenanceTask> maintenanceOf(const Setup& setup) {
  std::vector<MaintenanceTask> tasks{setup.has("cluster_by")
                                         ? MaintenanceTask{WriteKind::Cluster, kClusterTask}
                                         : MaintenanceTask{WriteKind::Compact, kCompactTask},
                                     {WriteKind::Expire, kExpireTask},
                                     {WriteKind::RemoveOrphans, kOrphansTask}};
  std::erase_if(tasks, [&](const MaintenanceTask& task) {
    const Trigger trigger = triggerOf(task.kind);
    return !setup.has(trigger.every) && !setup.has(trigger.threshold);
  });
  return tasks;
}

std::optional<bool> isDue(const MaintenanceTask& task, const Setup& setup, const TableAge& age) {
  const Trigger trigger = triggerOf(task.kind);
  if (setup.has(trigger.every) && age.round % countOf(setup, trigger.every, 1) == 0) return true;
  if (!setup.has(trigger.threshold)) return false;
  if (!age.live) return setup.has(trigger.every) ? std::optional(false) : std::nullopt;
  const auto most = static_cast<uint64_t>(countOf(setup, trigger.threshold));
  if (task.kind != WriteKind::Expire) return age.live->dataFiles + age.live->deleteFiles > most;
  return age.live->bytes * 100 < age.dataBytes * (100 - most);
}

std::optional<Sample> totalCostOf(const std::vector<Sample>& samples, Sample blank, double reads) {
  Facts parts{
      {kWritingFact, 0}, {kMaintainingFact, 0}, {kReadingFact, 0}, {kRoundsFact, 0}, {kReadsFact, reads}};
  double lastRound = 0;
  for (const Sample& sample : samples) lastRound = std::max(lastRound, sample.x.value_or(0));
  for (const Sample& sample : samples) {
    if (sample.x.value_or(0) < 1 && sample.step != kBuildStep) continue;
    if (sample.status != Status::Ok || (sample.metric == "time" && sample.checkedBy != kByChecksum))
      return {};
    const bool isRound = sample.step == kCaptureStep;
    // Maintenance after the last round would help none of the reads.
    if (!isRound && sample.x.value_or(lastRound) == lastRound) continue;
    if (sample.metric == "time") parts[isRound ? kWritingFact : kMaintainingFact] += sample.value.value_or(0);
    if (sample.metric == "time" && isRound) ++parts[kRoundsFact];
    if (isRound && isAmong(sample.metric, {kScanTime, kLookupTime, kSearchTime, kRollupTime, kUserQueryTime}))
      parts[kReadingFact] += reads * sample.value.value_or(0);
  }
  blank.checkedBy = kByChecksum;
  blank.facts = parts;
  return withFigure(blank, kTotalCost, parts[kWritingFact] + parts[kMaintainingFact] + parts[kReadingFact]);
}

}  // namespace limno
