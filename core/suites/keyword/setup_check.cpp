#include "suites/keyword/setup_check.h"

#include "harness/check_recorder.h"
#include "suites/keyword/keys.h"
#include "suites/keyword/setup_run.h"

namespace limno {

std::vector<std::string> checkSetupRuns(const SuiteContext& context, const Setup& setup, KeywordStage stage) {
  Plan once = context.plan;
  once.config<KeywordConfig>().clients.clear();
  stage.queries.resize(std::min<size_t>(stage.queries.size(), 1));
  for (QueryGroup& group : stage.queries) group.queries.resize(1);
  KeywordValidator validator(stage.graph, stage.radius, checkTimeoutOf(once), once.seed, context.job.quiet());
  CheckRecorder recorder;
  const SuiteContext onceOnly{once, context.workspace, context.scratchFolder, context.hostCommand,
                              context.job};
  makeSetupRun(onceOnly, setup, stage, validator, recorder)->measure({}, [&](const std::string&, double) {
    context.job.report(phrase("Trying {}", setup.name));
  });
  return recorder.warnings;
}

}  // namespace limno
