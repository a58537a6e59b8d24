#include "suites/changes/table_life.h"

#include "suites/changes/metrics.h"

namespace limno {

TableLife::TableLife(CheckedTable& table, const WriteSequence& sequence, const ChangesConfig& config,
                     const std::vector<NamedQuery>& queries, Sample blank)
    : table_(table),
      sequence_(sequence),
      config_(config),
      blank_(std::move(blank)),
      reads_(table, queries),
      travel_(table, sampleOf(sequence.writes.front())),
      tasks_(maintenanceOf(table.setup())) {}

Sample TableLife::sampleOf(const Write& write) const {
  Sample sample = blank_;
  sample.step = write.step;
  sample.group = write.group;
  if (write.round) std::tie(sample.xName, sample.x) = std::pair(kRoundAxis, *write.round);
  return sample;
}

std::optional<Sample> TableLife::measure(const Write& write) {
  const Sample blank = sampleOf(write);
  const CheckedTable::Outcome outcome =
      write.manner == WriteManner::Alone
          ? table_.measure(sequence_.shape, write, blank)
          : measureScenario(table_, config_.scenarios, sequence_.shape, *std::prev(&write), write, blank);
  if (outcome.problem) return outcome.problem;
  if (outcome.time.status == Status::Unsupported) {
    const bool isNeededLater = takesBatch(write.kind) || write.step == kSchemaStep;
    return isNeededLater && !outcome.isWritten ? std::optional(outcome.time) : std::nullopt;
  }
  if (write.kind == WriteKind::BuildView) reads_.expectView();
  if (std::optional<Sample> lost = reads_.measure(write, blank)) return lost;
  if (sequence_.use == SequenceUse::TimeTravel && !travel_.noteVersion(write)) return table_.samples().back();
  if (sequence_.use != SequenceUse::Ageing || write.group != kWholeRows || !outcome.isChecked()) return {};
  const std::optional<LiveFiles> live = recordAge(blank, outcome.planningSeconds);
  if (!table_.host().isRunning()) return table_.samples().back();
  return write.round > 0 ? maintain(write, {write.round.value_or(0), live, outcome.dataBytes}) : std::nullopt;
}

void TableLife::finish() {
  if (sequence_.use == SequenceUse::TimeTravel) travel_.readEarlierVersions();
  if (sequence_.use != SequenceUse::Ageing || blank_.phase == Phase::Warmup) return;
  const std::optional<Sample> cost =
      totalCostOf(table_.samples(), sampleOf({.step = kAgeingStep}), config_.capture.reads);
  if (cost) table_.record(*cost);
}

bool TableLife::isAskedFor(const Write& write) const {
  if (write.kind == WriteKind::BuildIndex) return table_.setup().has("secondary_index");
  return write.kind != WriteKind::BuildView || table_.setup().has("materialized_view");
}

std::optional<LiveFiles> TableLife::recordAge(const Sample& blank, std::optional<double> planningSeconds) {
  std::optional<LiveFiles> live;
  Sample failure = withFigure(blank, kLiveSize, {});
  const bool isKnown = table_.attempt(failure, [&] {
    if (!planningSeconds)
      planningSeconds = table_.host().call<&ChangeEngine::timePlanning>(table_.oneQuery());
    live = table_.host().call<&ChangeEngine::liveFiles>(table_.untimed());
  });
  if (planningSeconds) table_.recordChecked(blank, kPlanningTime, *planningSeconds);
  if (!isKnown) table_.record(failure);
  if (!live) return {};
  table_.recordChecked(blank, kDataFiles, static_cast<double>(live->dataFiles));
  table_.recordChecked(blank, kDeleteFiles, static_cast<double>(live->deleteFiles));
  table_.recordChecked(blank, kLiveSize, static_cast<double>(live->bytes));
  return live;
}

std::optional<Sample> TableLife::maintain(const Write& round, const TableAge& age) {
  for (auto task = tasks_.begin(); task != tasks_.end();) {
    const Write write{.kind = task->kind,
                      .step = kMaintainStep,
                      .group = task->name,
                      .round = round.round,
                      .after = round.after};
    // A warm-up has one round, and must warm up each task.
    const std::optional<bool> due = blank_.phase == Phase::Warmup ? true : isDue(*task, table_.setup(), age);
    Sample time = sampleOf(write);
    if (!due) {
      time.take(
          {Status::Unsupported, kUnchecked,
           phrase("{} does not tell its live files, so no threshold can apply", table_.setup().engine)});
      table_.record(time);
    } else if (*due) {
      const CheckedTable::Outcome outcome = table_.measure(sequence_.shape, write, time);
      if (outcome.problem) return outcome.problem;
      time = outcome.time;
    }
    task = time.status == Status::Unsupported ? tasks_.erase(task) : std::next(task);
  }
  return {};
}

}  // namespace limno
