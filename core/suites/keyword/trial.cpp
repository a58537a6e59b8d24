#include "suites/keyword/trial.h"

#include "base/error.h"
#include "suites/keyword/setup_run.h"
#include "text/strings.h"

namespace limno {
namespace {

class TrialRecorder : public Recorder {
 public:
  void add(const Sample& sample) override {
    if (isProblem(sample.status))
      throw InputError(
          phrase("the set-up '{}' fails at '{}': {}", excerpt(sample.setup), sample.step, sample.detail));
  }
  void warn(const std::string& warning) override { warnings.push_back(warning); }
  void addConditions(const Properties& /*conditions*/) override {}
  void addEnvironment(const Properties& /*facts*/) override {}

  std::vector<std::string> warnings;
};

}  // namespace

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
