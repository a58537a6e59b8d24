#pragma once

#include <functional>
#include <map>
#include <set>

#include "suites/changes/checked_table.h"
#include "suites/changes/workload/workload.h"

namespace limno {

// WriteSequenceRun takes one set-up through the sequences of one scale, trial by trial.
class WriteSequenceRun {
 public:
  // This is called before each write is made, with the share of the trial's writes that are done.
  using Announce = std::function<void(const Write& write, Phase phase, double done)>;

  WriteSequenceRun(const SuiteContext& context, const Setup& setup, const ChangeWorkload& workload,
                   double scale, Recorder& recorder)
      : config_(context.plan.config<ChangesConfig>()),
        queries_(workload.queries()),
        scale_(scale),
        recorder_(recorder),
        table_(context, setup, recorder) {}

  // The sequences must be the same for every trial.
  void measure(const WriteSequences& sequences, const Trial& trial, const Announce& announce);

 private:
  // After a problem that ends the sequence, the later writes are recorded as not tried.
  void follow(const WriteSequence& sequence, Round round,
              const std::function<void(const Write&, Phase)>& announce);

  const ChangesConfig& config_;
  const std::vector<NamedQuery>& queries_;
  double scale_;
  Recorder& recorder_;
  CheckedTable table_;
  // This maps an insert's file to the problem of its first try, if any. A second try would go wrong too.
  std::map<std::string, std::optional<Sample>> firstInserts_;
  std::set<const WriteSequence*> failed_;  // These would only go wrong again.
};

}  // namespace limno
