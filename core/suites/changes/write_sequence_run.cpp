#include "suites/changes/write_sequence_run.h"

#include "base/units.h"
#include "capabilities/table_state.h"
#include "harness/hosting/attempt.h"
#include "suites/changes/metrics.h"
#include "text/strings.h"

namespace limno {
namespace {

Judgement notTriedAfter(const Sample& problem) {
  const std::string step = problem.x ? phrase("round {}", *problem.x) : problem.step;
  // A skipped write takes the status of the earlier problem, but is never wrong, as it gave no answer.
  return {std::min(problem.status, Status::Failed), kUnchecked, phrase("not tried, as {} went wrong", step)};
}

}  // namespace

bool WriteSequenceRun::follow(const WriteSequence& sequence, Round round) {
  const std::string& start = sequence.writes.front().changes.path;
  std::optional<Sample> problem;
  if (firstInserts_.contains(start)) problem = firstInserts_.at(start);
  for (const Write& write : sequence.writes) {
    announce_(write, round.phase);
    const bool isFirst = &write == &sequence.writes.front();
    if (!problem) {
      problem = measure(sequence, write, round);
      if (isFirst) firstInserts_.emplace(start, problem);
    } else if (!isFirst) {
      Sample skipped = sampleOf(write, round);
      skipped.take(notTriedAfter(*problem));
      recorder_.add(skipped);
    }
  }
  return !problem;
}

void WriteSequenceRun::addMemory() {
  if (table_.isRunning())
    addPeakMemory(timeSample(setup_, scale_, kAllWritesStep), recorder_, [&] { return table_.peakMemory(); });
}

Sample WriteSequenceRun::sampleOf(const Write& write, Round round) const {
  Sample sample = inRound(timeSample(setup_, scale_, write.step, write.group), round);
  if (write.round) std::tie(sample.xName, sample.x) = std::pair(kRoundAxis, *write.round);
  return sample;
}

std::optional<Sample> WriteSequenceRun::measure(const WriteSequence& sequence, const Write& write,
                                                Round round) {
  const Sample blank = sampleOf(write, round);
  Sample time = blank;
  time.queryNumber = 1;
  Sample scan = withFigure(time, kScanTime, "s", {});
  FileFigures files;
  const bool written = attempt(time, recorder_, [&] {
    if (write.kind == WriteKind::Insert) create(sequence.shape);
    const double seconds = table_.write(write);
    files = table_.filesOfLastWrite();
    time.value = seconds;
  });
  if (!written) {
    recorder_.add(time);
    return isProblem(time.status) ? std::optional(time) : std::nullopt;
  }
  time.facts = {{"changes", static_cast<double>(write.changes.rows.value_or(0))},
                {"rows", static_cast<double>(write.after.rows)}};
  const bool read = attempt(scan, recorder_, [&] {
    const auto [seconds, state] = table_.read({});
    scan.value = seconds;
    scan.take(judge(state, write.after));
  });
  Sample step = blank;
  if (read) step.take({scan.status, scan.checkedBy, scan.detail});
  time.take({step.status, step.checkedBy, step.detail});
  recorder_.add(time);
  addFiles(step, files);
  recorder_.add(scan);
  // A scan that times out does not end the sequence, because a later compaction may fix just that.
  return scan.status == Status::Wrong || !table_.isRunning() ? scan : lookUp(write, blank);
}

void WriteSequenceRun::create(const TableShape& shape) {
  SetupFacts facts = table_.create(shape);
  // A format may need other settings for updates of a few columns.
  if (!shape.partial.empty()) facts.partialSettings = std::exchange(facts.settings, {});
  recorder_.addEnvironment(propertiesOf(setup_.name, facts));
}

Judgement WriteSequenceRun::judge(const TableState& found, const TableState& expected) {
  if (found == expected) return {Status::Ok, kByChecksum};
  std::string detail =
      found.rows == expected.rows
          ? phrase("the table has its {} rows, but not the values that it should", formatCount(found.rows))
          : phrase("the table has {} rows, not {}", formatCount(found.rows), formatCount(expected.rows));
  try {
    if (const uint64_t keys = table_.countKeys(); keys < found.rows)
      detail = phrase("{}; {} of them repeat a key", detail, formatCount(found.rows - keys));
  } catch (const HostFailure& failure) {
    recorder_.warn(failure.what());
  }
  return {Status::Wrong, kByChecksum, detail};
}

void WriteSequenceRun::addFiles(const Sample& step, const FileFigures& files) {
  recorder_.add(withBytes(step, kBytesWritten, files.bytesWritten));
  recorder_.add(withFigure(step, kFilesWritten, "", files.filesWritten));
  recorder_.add(withBytes(step, "size", files.dataBytes + files.metadataBytes));
  recorder_.add(withBytes(step, kDataSize, files.dataBytes));
  recorder_.add(withBytes(step, kMetadataSize, files.metadataBytes));
}

std::optional<Sample> WriteSequenceRun::lookUp(const Write& write, const Sample& step) {
  int number = 0;
  for (const KeyLookup& lookup : write.lookups) {
    Sample sample = withFigure(step, kLookupTime, "s", {});
    sample.queryNumber = ++number;
    sample.query = joined(lookup.key, ", ");
    const bool answered = attempt(sample, recorder_, [&] {
      const auto [seconds, found] = table_.read(lookup.key);
      sample.value = seconds;
      sample.take({found == lookup.expected ? Status::Ok : Status::Wrong, kByChecksum});
      if (found.rows != lookup.expected.rows) {
        sample.detail = phrase("{} rows have this key, not {}", found.rows, lookup.expected.rows);
      } else if (found != lookup.expected) {
        sample.detail = phrase("the row of this key lacks its last values");
      }
    });
    recorder_.add(sample);
    if (!answered && !table_.isRunning()) return sample;
  }
  return {};
}

}  // namespace limno
