#pragma once

#include "suites/changes/keys.h"
#include "suites/changes/maintenance.h"
#include "suites/changes/round_reads.h"
#include "suites/changes/scenarios.h"

namespace limno {

// A TableLife takes one table through the writes of a sequence, with all that follows each of them.
class TableLife {
 public:
  // `blank` has the set-up, the scale and the repetition of the samples.
  TableLife(CheckedTable& table, const WriteSequence& sequence, const ChangesConfig& config,
            const std::vector<NamedQuery>& queries, Sample blank);

  // An index or a view is built only for the set-ups that name it.
  bool isAskedFor(const Write& write) const;
  Sample sampleOf(const Write& write) const;
  // Returns the sample that keeps the later writes from being tried, if there is one. It is a problem, or
  // else says that the system lacks what they build on.
  std::optional<Sample> measure(const Write& write);
  // This must follow the last write, if all went well.
  void finish();

 private:
  std::optional<LiveFiles> recordAge(const Sample& blank, std::optional<double> planningSeconds);
  std::optional<Sample> maintain(const Write& round, const TableAge& age);

  CheckedTable& table_;
  const WriteSequence& sequence_;
  const ChangesConfig& config_;
  Sample blank_;
  RoundReads reads_;
  TimeTravel travel_;
  std::vector<MaintenanceTask> tasks_;  // without those that have turned out to be unsupported
};

}  // namespace limno
