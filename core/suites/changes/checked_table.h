#pragma once

#include <functional>

#include "harness/samples/rounds.h"
#include "suites/changes/host.h"
#include "suites/changes/workload/write_sequence.h"

namespace limno {

// A CheckedTable is one set-up's table in its host. It measures writes and reads, checks them, and records
// their samples.
class CheckedTable {
 public:
  // This makes a write in the host, and gives its sample a value. It may also judge the sample.
  using Perform = std::function<void(Sample& time)>;

  struct Outcome {
    Sample time;
    std::optional<Sample> problem;  // after which the table takes no more writes
    bool isWritten = false;
    std::optional<double> planningSeconds;
    uint64_t dataBytes = 0;

    bool isChecked() const { return time.status == Status::Ok && time.checkedBy == kByChecksum; }
  };

  CheckedTable(const SuiteContext& context, const Setup& setup, Recorder& recorder)
      : setup_(setup),
        recorder_(recorder),
        oneQuery_(forOneQuery(context.plan.timeout)),
        host_(context, setup) {}

  const Setup& setup() const { return setup_; }
  ChangesHost& host() { return host_; }
  CallLimits oneQuery() const { return oneQuery_; }
  // These limits are for work that is not timed. The host outlives a refusal.
  CallLimits untimed() const {
    return forOneQuery(std::max(oneQuery_.queryTimeout, host_.forLoading().timeout));
  }
  // Returns the samples since the last insert.
  const std::vector<Sample>& samples() const { return samples_; }

  // `blank` names the write's samples. An insert starts a new table of this shape.
  Outcome measure(const TableShape& shape, const Write& write, const Sample& blank,
                  const Perform& perform = {});
  // Runs the work for the sample, and records it with any failure. Returns it as recorded.
  Sample measureRead(Sample sample, const std::function<void(Sample&)>& work);
  void record(const Sample& sample);
  // Records a figure of a state that has just been checked.
  void recordChecked(const Sample& blank, const char* metric, double value);
  bool attempt(Sample& sample, const std::function<void()>& work);

  // Reads the table, or an earlier version of it, with the full checksum.
  TableState fullState(const std::string& version = {});
  // Judges a timed read by its quick checksum and, if that is right, the table by its full one.
  Judgement judgeRead(const TableState& quick, const ExpectedState& expected,
                      const std::string& version = {});

 private:
  void create(const TableShape& shape);
  uint64_t addFiles(const Sample& step, const StoredFiles& before, const StoredFiles& after);

  const Setup& setup_;
  Recorder& recorder_;
  CallLimits oneQuery_;
  ChangesHost host_;
  std::vector<Sample> samples_;
};

// growth counts.
std::pair<uint64_t, uint64_t> newBytesAndFiles(const StoredFiles& before, const StoredFiles& after);

}  // namespace limno
