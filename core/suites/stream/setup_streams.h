#pragma once

#include <functional>

#include "harness/samples/rounds.h"
#include "harness/suite.h"
#include "suites/stream/brokers.h"
#include "tables/staged_table.h"

namespace limno {

// A StreamStage holds what all set-ups of a run share.
struct StreamStage {
  const SuiteContext& context;
  const Plan& plan;  // in a plan check, smaller than the context's
  const std::vector<std::string>& queries;
  const std::vector<StagedTable>& tables;
  Brokers* brokers;  // null if no set-up needs any
  Recorder& recorder;
};

// The announcer is told the current activity and, if known, the share of the run that is done.
using StreamAnnouncer = std::function<void(const std::string&, std::optional<double>)>;

// Measures each rate of the plan or of a search. All streams use one process, unless that process fails.
void measureStreams(const StreamStage& stage, const Setup& setup, const Trial& trial,
                    const StreamAnnouncer& announce);

}  // namespace limno
