#include "suites/keyword/trial.h"

#include "suites/keyword/setup_run.h"
#include "suites/trial_recorder.h"

namespace limno {

std::vector<std::string> tryOutSetup(const SuiteContext& context, const Setup& setup, Stage stage) {
  Plan once = context.plan;
  once.warmups = 0;
  once.repetitions = 1;
  once.clients.clear();
  stage.queries.resize(std::min<size_t>(stage.queries.size(), 1));
  for (QueryGroup& group : stage.queries) group.queries.resize(1);
  Referee referee(stage.graph, stage.radius, checkTimeoutOf(once), context.job.quiet());
  TrialRecorder recorder;
  measureSetup({once, context.workspace, context.scratchFolder, context.hostCommand, context.job}, setup,
               stage, referee, recorder,
               [&](const std::string&, double) { context.job.report(phrase("Trying {}", setup.name)); });
  return recorder.warnings;
}

}  // namespace limno
