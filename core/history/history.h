#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "history/database.h"
#include "measure/run_record.h"
#include "workspace/workspace.h"

namespace limno {

// The runs of a workspace. One object is not thread-safe, but any number, in any process, may be open at
// once.
class History {
 public:
  enum class Access : uint8_t {
    Existing,  // a workspace without a history reads as empty, and stays without
    Create
  };

  // Marks the runs whose process has died as interrupted.
  explicit History(const Workspace& workspace, Access access = Access::Existing);

  // The latest start first, so an imported run takes its place in time.
  std::vector<RunRecord> runs() const;
  // By id, by label (its newest run) or as "latest".
  std::optional<RunRecord> lookUp(const std::string& reference) const;
  // These throw InputError if there is no such run.
  RunRecord find(const std::string& reference) const;
  RecordedRun load(const std::string& reference) const;
  std::vector<Sample> samples(int64_t run) const;

  // These give the new id. Only the holder of the MeasurementLock may begin a run.
  int64_t begin(const RunRecord& record);
  int64_t insertWhole(const RecordedRun& run);

  // Gives the id that revise() takes.
  int64_t add(int64_t run, const Sample& sample);
  void revise(int64_t sample, const Judgement& judgement);
  // Saves what a runner changes, and leaves label and note to the user.
  void update(const RunRecord& record);
  void setLabel(int64_t run, const std::string& label);
  void setNote(int64_t run, const std::string& note);
  // Throws InputError for a run that is under way.
  void remove(int64_t run);

 private:
  int64_t insert(const RunRecord& record);
  void markRunningAsInterrupted();

  std::string path_;
  Database database_;
  std::optional<Statement> insertSample_;
};

// Throws InputError for a label that would read as another kind of reference.
void checkLabel(const std::string& label);

}  // namespace limno
