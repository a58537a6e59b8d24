#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/units.h"
#include "stream/star_schema.h"
#include "stream/steps.h"
#include "suites/stream/host.h"
#include "suites/stream/query_choice.h"
#include "suites/stream/setup_streams.h"
#include "suites/trial_recorder.h"
#include "workspace/output_guard.h"

namespace limno {
namespace {

std::vector<Setup> checkedSetups(const Plan& plan) {
  std::vector<Setup> setups = sweptSetups(plan);
  checkSetups(setups, plan.suite);
  for (const Setup& setup : setups) {
    const auto readinessOf = engineOf(setup).streamReadiness;
    if (const Readiness readiness = readinessOf == nullptr ? Readiness{true} : readinessOf(setup);
        !readiness.ready)
      throw InputError(phrase("the set-up '{}' is not ready: {}", excerpt(setup.name), readiness.detail));
  }
  return setups;
}

void checkRoomForEvents(const Plan& plan, const std::string& workspace) {
  if (!plan.stream.broker.address.empty()) return;
  const double bytesAnEvent = 200 + 150 * plan.stream.events.items;
  checkDiskRoom(workspace, bytesAnEvent * plan.scales.back() * plan.stream.duration,
                phrase("Kafka's log of a stream"));
}

Plan withPartitions(Plan plan) {
  if (plan.stream.broker.partitions == 0) plan.stream.broker.partitions = hardwareThreads();
  return plan;
}

Plan trialOf(Plan plan) {
  plan.scales = {std::min(plan.scales.front(), 200.0)};
  plan.warmups = 0;
  plan.repetitions = 1;
  plan.stream.findsRate = false;
  plan.stream.duration = 1;
  plan.stream.scaleFactor = std::min(plan.stream.scaleFactor, 0.01);
  plan.stream.dump.clear();
  return plan;
}

Properties conditionsOf(const Plan& plan, const std::vector<std::string>& queries) {
  const StreamRecipe& recipe = plan.stream;
  const auto [update, cancel, remove, items] = recipe.events;
  std::string timings;
  for (const std::string& name : queries) {
    const auto [every, everyEvents, minutes] = recipe.timingOf(name);
    timings += fmt::format("{} {} {} {};", name, every, everyEvents, minutes);
  }
  Properties conditions{{"queries", hashText(hashBytes(timings))},
                        {kModeCondition, recipe.findsRate ? kFindRate : kFixedRate}};
  const std::string data =
      hashText(hashBytes(fmt::format("{} {} {} {} {} {} {}", plan.seed, recipe.scaleFactor, recipe.duration,
                                     update, cancel, remove, items)));
  for (const double rate : plan.scales) conditions["data at " + exactNumber(rate)] = data;
  if (recipe.findsRate) conditions["max_delay"] = exactNumber(recipe.maxDelay);
  return conditions;
}

class StreamRun : public SuiteRun {
 public:
  explicit StreamRun(const SuiteContext& context)
      : context_(context),
        plan_(withPartitions(context.isTrial ? trialOf(context.plan) : context.plan)),
        setups_(checkedSetups(plan_)),
        queries_(chosenQueries(plan_.stream, setups_)) {
    checkBrokers(plan_.stream.broker, context.job);
    checkRoomForEvents(context.plan, context.workspace.root());
    if (plan_.stream.dump.empty()) return;
    OutputGuard(context.workspace).checkFolder(plan_.stream.dump);
    makeFolders(plan_.stream.dump);
  }

  void describe(RunRecord& record) const override {
    record.data = fmt::format("SSB orders, scale factor {}", exactNumber(plan_.stream.scaleFactor));
    record.scaleName = kRateScale;
    record.conditions = conditionsOf(plan_, queries_);
  }

  std::vector<std::string> tryOut() override {
    TrialRecorder recorder;
    measure(recorder);
    return recorder.warnings;
  }

  void measure(Recorder& recorder) override {
    const Job& job = context_.job;
    constexpr double kFewestWindows = 40;
    if (context_.plan.stream.duration < kFewestWindows * plan_.stream.batchWindow)
      recorder.warn(
          phrase("a stream of fewer than {} batch windows shows only heavy backpressure", kFewestWindows));
    job.report(phrase("Writing the dimension tables"));
    const std::vector<StagedTable> tables = writeDimensions(
        StarSizes(plan_.stream.scaleFactor), joinPath(context_.scratchFolder, "dimensions"), job);
    Brokers brokers(plan_.stream.broker, joinPath(context_.scratchFolder, "kafka"), job);
    if (plan_.stream.broker.address.empty())
      recorder.addEnvironment({{"kafka", PrivateBroker::readiness().version}});
    const StreamStage stage{context_, plan_, queries_, tables, brokers, recorder};
    Random(plan_.seed, "set-up order").shuffleFront(setups_, setups_.size());
    const auto all = static_cast<double>(setups_.size());
    double done = 0;
    for (const Setup& setup : setups_) {
      measureStreams(stage, setup, [&](const std::string& phase, std::optional<double> share) {
        job.report(phase, share ? std::optional((done + *share) / all) : std::nullopt);
      });
      ++done;
    }
  }

 private:
  const SuiteContext& context_;
  Plan plan_;
  std::vector<Setup> setups_;
  std::vector<std::string> queries_;
};

}  // namespace

Suite streamSuite() {
  return {kStreamSuite,
          [](const SuiteContext& context) -> std::unique_ptr<SuiteRun> {
            return std::make_unique<StreamRun>(context);
          },
          makeStreamService};
}

}  // namespace limno
