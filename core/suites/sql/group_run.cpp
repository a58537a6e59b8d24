#include "suites/sql/group_run.h"

#include "harness/samples/trial_statistics.h"
#include "suites/sql/metrics.h"

namespace limno {

void GroupRun::measure(LoadStep& loading, const UseTables& use) {
  if (leftOut_.contains(group_.owner.name)) return;
  const bool loads = !hasKeptTables_;
  if (loads) loads_ = loading.measure(owner_, {});
  if (loads_) use(owner_, loads);
  // The first trials load anew, so that the load's time has an interval too.
  hasKeptTables_ = !stage_.trial.isLast && stage_.trial.number >= static_cast<int>(kFewestTrials);
  const SetupOptions placeBefore = place_;
  if (loads_ && (!group_.followers.empty() || (hasKeptTables_ && owner_.isRunning()))) suspendOwner();
  for (const Setup& follower : group_.followers) follow(follower, place_ != placeBefore, loading, use);
  if (!loads_) leftOut_.insert(group_.owner.name);
  hasKeptTables_ = hasKeptTables_ && owner_.isSuspended();
  if (!hasKeptTables_) owner_.stop();
}

// An owner that would lose its tables by stopping stays idle instead.
void GroupRun::suspendOwner() {
  try {
    const SqlFacts facts = owner_.engineFacts();
    place_ = facts.place;
    if (owner_.keepsTables(facts)) owner_.suspendOn(stage_.tables);
  } catch (const HostFailure& failure) {
    stage_.recorder.warn(phrase("{} lost its tables: {}", group_.owner.name, failure.what()));
    place_.clear();
  }
}

void GroupRun::follow(const Setup& follower, bool hasNewTables, LoadStep& loading, const UseTables& use) {
  if (leftOut_.contains(follower.name)) return;
  if (!loads_ || place_.empty()) {
    Sample step = inRound(timeSample(follower, stage_.scale, kLoadStep), stage_.trial.measured.front());
    step.take({Status::Failed, kUnchecked,
               phrase("its tables are those of {}, which could not load them", group_.owner.name)});
    stage_.recorder.add(step);
    leftOut_.insert(follower.name);
    return;
  }
  SqlHost host(stage_.context, joinedTo(follower, group_.owner, place_));
  if (hasNewTables && !loading.measure(host, *loads_)) {
    leftOut_.insert(follower.name);
    return;
  }
  if (!hasNewTables) host.afterEachStart([&] { host.reopen(stage_.tables); });
  use(host, hasNewTables);
}

}  // namespace limno
