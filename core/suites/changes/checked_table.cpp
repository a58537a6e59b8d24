#include "suites/changes/checked_table.h"

#include <map>

#include "base/units.h"
#include "harness/hosting/attempt.h"
#include "harness/plan/sql_file.h"
#include "suites/changes/metrics.h"

namespace limno {

namespace {

Judgement judgeState(const TableState& found, const TableState& expected) {
  if (found == expected) return {Status::Ok, kByChecksum};
  return {
      Status::Wrong, kByChecksum,
      found.rows == expected.rows
          ? phrase("the table has its {} rows, but not the values that it should", formatCount(found.rows))
          : phrase("the table has {} rows, not {}", formatCount(found.rows), formatCount(expected.rows))};
}

}  // namespace

std::pair<uint64_t, uint64_t> newBytesAndFiles(const StoredFiles& before, const StoredFiles& after) {
  std::map<std::string, uint64_t> earlier;
  for (const StoredFile& file : before.files) earlier[file.path] = file.bytes;
  uint64_t bytes = 0;
  uint64_t files = 0;
  for (const StoredFile& file : after.files) {
    const auto found = earlier.find(file.path);
    const bool isNew = found == earlier.end() || found->second > file.bytes;
    bytes += isNew ? file.bytes : file.bytes - found->second;
    files += isNew ? 1 : 0;
  }
  return {bytes, files};
}

CheckedTable::Outcome CheckedTable::measure(const TableShape& shape, const Write& write, const Sample& blank,
                                            const Perform& perform) {
  Outcome outcome{blank};
  Sample& time = outcome.time;
  time.queryNumber = 1;
  Sample scan = withFigure(time, kScanTime, {});
  StoredFiles filesBefore;
  StoredFiles filesAfter;
  outcome.isWritten = attempt(time, [&] {
    if (write.kind == WriteKind::Insert) create(shape);
    host_.call<&ChangeEngine::takeChanges>(untimed(), {write.batches});
    filesBefore = host_.call<&ChangeEngine::files>(untimed());
    perform ? perform(time)
            : static_cast<void>(time.value = host_.call<&timeWrite>(oneQuery_, {write.kind}).seconds);
    filesAfter = host_.call<&ChangeEngine::files>(untimed());
  });
  if (!outcome.isWritten || isProblem(time.status)) {
    record(time);
    if (isProblem(time.status)) outcome.problem = time;
    return outcome;
  }
  for (const StagedTable& batch : write.batches)
    time.facts["changes"] += static_cast<double>(batch.rows.value_or(0));
  time.facts.insert({{"changes", 0}, {"rows", static_cast<double>(write.after.full.rows)}});

  const bool isRead = attempt(scan, [&] {
    const ReadResult result = host_.call<&timeRead>(oneQuery_);
    scan.value = result.seconds;
    outcome.planningSeconds = result.planningSeconds;
    scan.take(judgeRead(result.state, write.after));
  });
  Sample step = blank;
  if (isRead) step.take({scan.status, scan.checkedBy, scan.detail});
  if (step.status == Status::Wrong && write.manner == WriteManner::BesideWriters)
    step.detail = phrase("every commit succeeded, but an update was lost: {}", step.detail);
  if (time.status == Status::Ok || step.status != Status::Ok)
    time.take({step.status, step.checkedBy, step.detail});
  record(time);
  outcome.dataBytes = addFiles(step, filesBefore, filesAfter);
  record(scan);
  // A scan that times out does not end the sequence, because a later compaction may fix just that.
  if (scan.status == Status::Wrong || !host_.isRunning()) outcome.problem = scan;
  return outcome;
}

Sample CheckedTable::measureRead(Sample sample, const std::function<void(Sample&)>& work) {
  attempt(sample, [&] { work(sample); });
  record(sample);
  return sample;
}

void CheckedTable::record(const Sample& sample) {
  recorder_.add(samples_.emplace_back(sample));
}

void CheckedTable::recordChecked(const Sample& blank, const char* metric, double value) {
  Sample sample = withFigure(blank, metric, value);
  sample.checkedBy = kByChecksum;
  record(sample);
}

bool CheckedTable::attempt(Sample& sample, const std::function<void()>& work) {
  return limno::attempt(sample, recorder_, work);
}

TableState CheckedTable::fullState(const std::string& version) {
  return host_.call<&timeRead>(untimed(), {{.checksum = Checksum::Full, .version = version}}).state;
}

void CheckedTable::create(const TableShape& shape) {
  samples_.clear();
  SetupFacts facts = host_.setupFacts();
  if (!setup_.sql.empty()) facts.sql = SqlFile::of(setup_, "").hash();
  const std::string settings = host_.withoutSecrets(host_.call<&ChangeEngine::create>(untimed(), {shape}));
  // A format may need other settings for updates of a few columns. Those for several writers are in the
  // manual.
  if (!shape.hasSeveralWriters) (shape.partial.empty() ? facts.settings : facts.partialSettings) = settings;
  recorder_.addEnvironment(propertiesOf(setup_.name, facts));
}

Judgement CheckedTable::judgeRead(const TableState& quick, const ExpectedState& expected,
                                  const std::string& version) {
  const bool looksRight = quick == expected.quick;
  const TableState found = looksRight ? fullState(version) : quick;
  Judgement judgement = judgeState(found, looksRight ? expected.full : expected.quick);
  // Only the present version's keys can be counted.
  if (judgement.status == Status::Ok || !version.empty()) return judgement;
  try {
    if (const uint64_t keys = host_.call<&ChangeEngine::countKeys>(untimed()); keys < found.rows)
      judgement.detail =
          phrase("{}; {} of them repeat a key", judgement.detail, formatCount(found.rows - keys));
  } catch (const HostFailure& failure) {
    recorder_.warn(failure.what());
  }
  return judgement;
}

uint64_t CheckedTable::addFiles(const Sample& step, const StoredFiles& before, const StoredFiles& after) {
  if (after.files.empty() && after.changeInPlace) return 0;
  if (!after.changeInPlace) {
    const auto [bytes, files] = newBytesAndFiles(before, after);
    record(withFigure(step, kBytesWritten, bytes));
    record(withFigure(step, kFilesWritten, files));
  }
  uint64_t data = 0;
  uint64_t metadata = 0;
  for (const StoredFile& file : after.files) (file.isMetadata ? metadata : data) += file.bytes;
  record(withFigure(step, "size", data + metadata));
  record(withFigure(step, kDataSize, data));
  record(withFigure(step, kMetadataSize, metadata));
  return data;
}

}  // namespace limno
