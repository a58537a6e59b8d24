#pragma once

#include <functional>

#include "harness/suite.h"
#include "suites/stream/brokers.h"
#include "tables/staged_table.h"

namespace limno {

// What all set-ups of a run share.
struct StreamStage {
  const SuiteContext& context;
  const Plan& plan;  // in a trial, a smaller one than the context's
  const std::vector<std::string>& queries;
  const std::vector<StagedTable>& tables;
  Brokers& brokers;
  Recorder& recorder;
};

// Hears what is going on, and which share of the set-up's streams is done, where that is known.
using StreamAnnouncer = std::function<void(const std::string&, std::optional<double>)>;

// At each rate of the plan or of a search, in one process for as long as that stays sound.
void measureStreams(const StreamStage& stage, const Setup& setup, const StreamAnnouncer& announce);

}  // namespace limno
