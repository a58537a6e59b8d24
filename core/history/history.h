#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/samples/run_record.h"
#include "history/schema.h"
#include "workspace/workspace.h"

namespace limno {

// The runs of a workspace. One object is not thread-safe, but any number, in any process, may be open at
// once. Damage is thrown as an InputError: a run is checked when its samples are read, and the file's
// structure before it is first changed.
class History {
 public:
  using Access = HistoryAccess;

  // Marks the runs whose process has died as interrupted.
  explicit History(const Workspace& workspace, Access access = Access::Existing);

  // The latest start first, so an imported run takes its place in time. Without those whose record can't be
  // read.
  std::vector<RunRecord> runs() const;
  // By id, by label (its newest run) or as "latest".
  std::optional<RunRecord> lookUp(const std::string& reference) const;
  // These throw InputError if there is no such run.
  int64_t idOf(const std::string& reference) const;
  RunRecord find(const std::string& reference) const;
  RecordedRun load(const std::string& reference) const;
  std::vector<Sample> samples(int64_t run) const;
  // These look for damage: in what runs() leaves out, and in all of it.
  void verifyRecords() const;
  void verify() const;

  // For the holder of the MeasurementLock, to whom a run that is marked as running has died.
  void markRunningAsInterrupted();
  // These give the new id. Only the holder of the MeasurementLock may begin a run.
  int64_t begin(const RunRecord& record);
  int64_t insertWhole(const RecordedRun& run);

  // Gives the id that revise() takes.
  int64_t add(int64_t run, const Sample& sample);
  void revise(int64_t sample, const Judgement& judgement);
  // Saves what a runner changes, and leaves label and note to the user.
  void update(const RunRecord& record);
  // The last update, after which the run is on the disk and has its checksum.
  void finish(const RunRecord& record);
  void setLabel(int64_t run, const std::string& label);
  void setNote(int64_t run, const std::string& note);
  // Throws InputError for a run that is under way.
  void remove(int64_t run);

 private:
  int64_t insert(const RunRecord& record);
  std::optional<int64_t> lookUpId(const std::string& reference) const;
  RunRecord readRecord(const Statement& row) const;
  std::vector<int64_t> idsOfRunning() const;
  void checkSeal(int64_t run) const;
  void prepareToWrite();

  Database database_;
  bool preparedToWrite_ = false;
  std::vector<int64_t> diedUnmarked_;  // where the file can't be written
  std::optional<Statement> insertSample_;
};

// Throws InputError for one that no run can have.
void checkRunStatus(const std::string& status);

// Throws InputError for a label that would read as another kind of reference.
void checkLabel(const std::string& label);

}  // namespace limno
