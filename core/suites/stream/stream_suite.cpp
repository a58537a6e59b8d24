#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "base/random.h"
#include "base/units.h"
#include "capabilities/stream_engine.h"
#include "harness/check_recorder.h"
#include "suites/stream/host.h"
#include "suites/stream/kafka/private_broker.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"
#include "suites/stream/query_choice.h"
#include "suites/stream/setup_streams.h"
#include "suites/stream/workload/star_schema.h"
#include "text/toml_string.h"
#include "workspace/output_guard.h"

namespace limno {
namespace {

void checkRoomForEvents(const Plan& plan, const std::string& workspace) {
  if (!plan.config<StreamConfig>().broker.address.empty()) return;
  const double bytesAnEvent = 200 + 150 * plan.config<StreamConfig>().events.items;
  checkDiskRoom(workspace, bytesAnEvent * plan.scales.back() * plan.config<StreamConfig>().duration,
                phrase("Kafka's log of a stream"));
}

Plan withPartitions(Plan plan) {
  if (plan.config<StreamConfig>().broker.partitions == 0)
    plan.config<StreamConfig>().broker.partitions = hardwareThreads();
  return plan;
}

Plan checkOf(Plan plan) {
  plan.scales = {std::min(plan.scales.front(), 200.0)};
  plan.warmups = 0;
  plan.repetitions = 1;
  plan.config<StreamConfig>().findsRate = false;
  plan.config<StreamConfig>().duration = 1;
  plan.config<StreamConfig>().scaleFactor = std::min(plan.config<StreamConfig>().scaleFactor, 0.01);
  plan.config<StreamConfig>().dump.clear();
  return plan;
}

Properties conditionsOf(const Plan& plan, const std::vector<std::string>& queries) {
  const StreamConfig& config = plan.config<StreamConfig>();
  const auto [update, cancel, remove, items] = config.events;
  std::string timings;
  for (const std::string& name : queries) {
    const auto [every, everyEvents, minutes] = config.timingOf(name);
    timings += fmt::format("{} {} {} {};", name, every, everyEvents, minutes);
  }
  Properties conditions{{"queries", hashText(hashBytes(timings))},
                        {kModeCondition, config.findsRate ? kFindRate : kFixedRate}};
  const std::string data =
      hashText(hashBytes(fmt::format("{} {} {} {} {} {} {}", plan.seed, config.scaleFactor, config.duration,
                                     update, cancel, remove, items)));
  for (const double rate : plan.scales) conditions["data at " + exactNumber(rate)] = data;
  if (config.findsRate) conditions["max_delay"] = exactNumber(config.maxDelay);
  return conditions;
}

class StreamRun : public SuiteRun {
 public:
  explicit StreamRun(const SuiteContext& context)
      : context_(context),
        plan_(withPartitions(context.isCheck ? checkOf(context.plan) : context.plan)),
        setups_(checkedSetups(plan_)),
        queries_(chosenQueries(plan_.config<StreamConfig>(), setups_)) {
    checkBrokers(plan_.config<StreamConfig>().broker, context.job);
    checkRoomForEvents(context.plan, context.workspace.root());
    if (plan_.config<StreamConfig>().dump.empty()) return;
    OutputGuard(context.workspace).checkFolder(plan_.config<StreamConfig>().dump);
    makeFolders(plan_.config<StreamConfig>().dump);
  }

  void describe(RunRecord& record) const override {
    record.data =
        fmt::format("SSB orders, scale factor {}", exactNumber(plan_.config<StreamConfig>().scaleFactor));
    record.scaleName = kRateScale;
    record.conditions = conditionsOf(plan_, queries_);
  }

  std::vector<std::string> check() override {
    CheckRecorder recorder;
    measure(recorder);
    return recorder.warnings;
  }

  void measure(Recorder& recorder) override {
    const Job& job = context_.job;
    constexpr double kFewestWindows = 40;
    if (context_.plan.config<StreamConfig>().duration <
        kFewestWindows * plan_.config<StreamConfig>().batchWindow)
      recorder.warn(
          phrase("a stream of fewer than {} batch windows shows only heavy backpressure", kFewestWindows));
    job.report(phrase("Writing the dimension tables"));
    const std::vector<StagedTable> tables =
        writeDimensions(StarSizes(plan_.config<StreamConfig>().scaleFactor),
                        joinPath(context_.scratchFolder, "dimensions"), job);
    Brokers brokers(plan_.config<StreamConfig>().broker, joinPath(context_.scratchFolder, "kafka"), job);
    if (plan_.config<StreamConfig>().broker.address.empty())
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

void setDefaults(Plan& plan) {
  plan.setups = {readySetup("duckdb")};
  plan.scales = {kDefaultRate};
  plan.repetitions = 1;
  plan.timeout = 120;
}

void fitToPreset(Preset preset, uint64_t /*records*/, Plan& plan) {
  const bool quick = preset == Preset::Quick;
  auto& config = plan.config<StreamConfig>();
  plan.repetitions = quick ? 1 : 3;
  config.duration = quick ? 60 : 300;
  config.timing.minutes = quick ? 0.5 : 2;
}

std::vector<std::string> review(const Plan& plan) {
  const auto& config = plan.config<StreamConfig>();
  std::vector<std::string> parts;
  if (!config.broker.address.empty())
    parts.push_back("broker.address = " + tomlString(config.broker.address));
  if (!config.dump.empty()) parts.push_back("dump = " + tomlString(config.dump));
  return parts;
}

}  // namespace

Suite streamSuite() {
  return {.name = kStreamSuite,
          .title = [] { return phrase("Real-time ingestion"); },
          .capability = StreamEngine::kCapability,
          .whyLacking =
              [](const std::string& engine) { return phrase("{} has no job that reads a stream", engine); },
          .tools = {kafkaTool()},
          .setDefaults = setDefaults,
          .keys = streamKeys,
          .applyPreset = fitToPreset,
          .review = review,
          .glossary = streamGlossary(),
          .prepare = makeRun<StreamRun>,
          .makeService = makeStreamService};
}

}  // namespace limno
