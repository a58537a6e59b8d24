#include "suites/changes/scenarios.h"

#include "base/units.h"
#include "harness/samples/statistics.h"
#include "harness/timing/timing.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

CheckedTable::Outcome measureReaders(CheckedTable& table, int readers, const TableShape& shape,
                                     const Write& before, const Write& write, const Sample& blank) {
  ReadersResult result;
  const CheckedTable::Outcome outcome = table.measure(shape, write, blank, [&](Sample& time) {
    table.host().call<&ChangeEngine::openSessions>(table.untimed(), {readers});
    result = table.host().call<&writeBesideReaders>(table.oneQuery(), {write.kind, readers});
    time.value = result.seconds;
  });
  if (!outcome.isChecked()) return outcome;
  std::vector<double> times;
  for (const std::vector<ObservedRead>& reads : result.readers) {
    for (const ObservedRead& read : reads) {
      if (!read.followsCommit) times.push_back(read.seconds);
    }
  }
  Sample beside = withFigure(blank, kReadBeside, times.empty() ? std::nullopt : std::optional(median(times)));
  beside.queryNumber = 1;
  beside.facts = {{kReadsFact, static_cast<double>(times.size())}};
  beside.take(judgeReaders(result.readers, before.after.quick, write.after.quick));
  beside.detail = table.host().withoutSecrets(beside.detail);
  if (beside.value || beside.status != Status::Ok) table.record(beside);
  return outcome;
}

CheckedTable::Outcome measureWriters(CheckedTable& table, int writers, const TableShape& shape,
                                     const Write& write, const Sample& blank) {
  const auto commits = static_cast<double>(write.batches.size());
  WritersResult result;
  const CheckedTable::Outcome outcome = table.measure(shape, write, blank, [&](Sample& time) {
    table.host().call<&ChangeEngine::openSessions>(table.untimed(), {writers});
    result = table.host().call<&writeAtOnce>(forOneQuery(table.oneQuery().queryTimeout * commits),
                                             {writers, write.batches.size()});
    time.value = result.allSeconds;
  });
  if (!outcome.isChecked()) return outcome;
  table.recordChecked(blank, kConflicts, result.conflicts);
  table.recordChecked(blank, kCommitRate, commits / result.allSeconds);
  return outcome;
}

// The sample's time is that of the recovery. A write that the kill has undone is then made again.
CheckedTable::Outcome measureKill(CheckedTable& table, const TableShape& shape, const Write& before,
                                  const Write& write, const Sample& blank) {
  ChangesHost& host = table.host();
  // The table's first sample is that of its insert, which takes about as long as this update.
  const double blindSeconds = table.samples().front().value.value_or(0) / 4;
  std::optional<uint64_t> bytesLeft;
  const CheckedTable::Outcome outcome = table.measure(shape, write, blank, [&](Sample& time) {
    const StoredFiles filesBefore = host.call<&ChangeEngine::files>(table.untimed());
    host.call<&ChangeEngine::openSessions>(table.untimed(), {1});
    if (!host.call<&killWrite>(table.oneQuery(),
                               {write.manner == WriteManner::KilledCommitting, blindSeconds}))
      return time.take(
          {Status::Unsupported, kUnchecked, phrase("the write was over before Limno could kill it")});
    time.value = timeOnce([&] {
      host.call<&ChangeEngine::restartWriter>(host.forLoading());
      host.call<&timeRead>(table.oneQuery());
    });
    const TableState found = table.fullState();
    time.facts[kCommittedFact] = found == write.after.full ? 1 : 0;
    if (found == write.after.full) return;
    if (found != before.after.full)
      return time.take(
          {Status::Wrong, kByChecksum,
           phrase("after the kill, the table is neither as it was before the write nor as after it")});
    if (!filesBefore.changeInPlace)
      bytesLeft = newBytesAndFiles(filesBefore, host.call<&ChangeEngine::files>(table.untimed())).first;
    host.call<&ChangeEngine::takeChanges>(table.untimed(), {write.batches});
    host.call<&timeWrite>(table.oneQuery(), {write.kind});
  });
  if (bytesLeft && outcome.isChecked())
    table.recordChecked(blank, kBytesLeft, static_cast<double>(*bytesLeft));
  return outcome;
}

}  // namespace

Judgement judgeReaders(const std::vector<std::vector<ObservedRead>>& readers, const TableState& before,
                       const TableState& after) {
  std::string error;
  for (const std::vector<ObservedRead>& reads : readers) {
    bool hasSeenCommit = false;
    for (const ObservedRead& read : reads) {
      if (!read.error.empty()) {
        error = read.error;
      } else if (read.state == after) {
        hasSeenCommit = true;
      } else if (read.state != before) {
        return {
            Status::Wrong, kByChecksum,
            phrase("a torn read: its {} rows were neither the state before the write nor the one after it",
                   formatCount(read.state.rows))};
      } else if (hasSeenCommit || read.followsCommit) {
        return {Status::Wrong, kByChecksum,
                phrase("a stale read: it showed the state before a write that was known to be committed")};
      }
    }
  }
  return error.empty() ? Judgement{Status::Ok, kByChecksum}
                       : Judgement{Status::Failed, kUnchecked, shortened(error, 2500)};
}

CheckedTable::Outcome measureScenario(CheckedTable& table, const ScenarioConfig& config,
                                      const TableShape& shape, const Write& before, const Write& write,
                                      const Sample& blank) {
  if (write.manner == WriteManner::BesideReaders)
    return measureReaders(table, config.readers, shape, before, write, blank);
  if (write.manner == WriteManner::BesideWriters)
    return measureWriters(table, config.writers, shape, write, blank);
  return measureKill(table, shape, before, write, blank);
}

TimeTravel::TimeTravel(CheckedTable& table, Sample blank) : table_(table), blank_(std::move(blank)) {
  blank_.group = kReadGroup;
  blank_.queryNumber = 1;
}

bool TimeTravel::noteVersion(const Write& write) {
  Sample refusal = blank_;
  if (table_.attempt(refusal, [&] {
        versions_.emplace_back(table_.host().call<&ChangeEngine::version>(table_.untimed()), &write);
      }))
    return true;
  table_.record(refusal);
  return false;
}

void TimeTravel::readEarlierVersions() {
  versions_.pop_back();
  for (const auto& noted : versions_) {
    const std::string& version = noted.first;
    const ExpectedState& expected = noted.second->after;
    Sample blank = blank_;
    blank.x = noted.second->round;
    table_.measureRead(blank, [&](Sample& sample) {
      const ReadResult result = table_.host().call<&timeRead>(table_.oneQuery(), {{.version = version}});
      sample.value = result.seconds;
      sample.take(table_.judgeRead(result.state, expected, version));
    });
    if (!table_.host().isRunning()) return;
  }
}

}  // namespace limno
