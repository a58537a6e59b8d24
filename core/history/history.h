#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/samples/run_record.h"
#include "history/schema.h"
#include "workspace/workspace.h"

namespace limno {

// Stores the runs of a workspace. One object is not thread-safe, but any number, in any process, may be open
// at once. Damage is thrown as an InputError: a run is checked when its samples are read, and the file's
// structure before it is first changed.
class History {
 public:
  using Access = HistoryAccess;

  // Marks the runs whose process has died as interrupted.
  explicit History(const Workspace& workspace, Access access = Access::Existing);

  // Returns the runs by start time, newest first, even if imported later. Unreadable records are left out.
  std::vector<RunRecord> runs() const;
  // Finds a run by its id, by a label (the newest run that has it) or as "latest".
  std::optional<RunRecord> lookUp(const std::string& reference) const;
  // These throw InputError if there is no such run.
  int64_t idOf(const std::string& reference) const;
  RunRecord find(const std::string& reference) const;
  RecordedRun load(const std::string& reference) const;
  std::vector<Sample> samples(int64_t run) const;
  // These throw InputError for damage: the first in the records that runs() skips, the second anywhere.
  void verifyRecords() const;
  void verify() const;

  // Only the holder of the MeasurementLock may call this, since no other run can then be alive.
  void markRunningAsInterrupted();
  // These return the new run's id. Only the holder of the MeasurementLock may begin a run.
  int64_t begin(const RunRecord& record);
  int64_t insertWhole(const RecordedRun& run);

  // Returns the id that revise() takes.
  int64_t add(int64_t run, const Sample& sample);
  void add(int64_t run, const Profile& profile);
  void add(int64_t run, const AskedQuery& asked);
  void revise(int64_t sample, const Judgement& judgement);
  // Saves what a runner changes, and leaves label and note to the user.
  void update(const RunRecord& record);
  // Makes the last update, after which the run is safely on the disk and has its checksum.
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
  void verifyChecksum(int64_t run) const;
  void prepareToWrite();

  Database database_;
  bool preparedToWrite_ = false;
  std::vector<int64_t> diedUnmarked_;  // where the file can't be written
  std::optional<Statement> insertSample_;
};

// Throws InputError for a status that no run can have.
void checkRunStatus(const std::string& status);

// Throws InputError for a label that would be mistaken for an id or for "latest".
void checkLabel(const std::string& label);

}  // namespace limno
