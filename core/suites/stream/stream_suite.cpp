#include <fmt/ranges.h>

#include <algorithm>

#include "base/hash.h"
#include "base/parallel.h"
#include "base/units.h"
#include "capabilities/source_database.h"
#include "capabilities/stream_engine.h"
#include "harness/check_recorder.h"
#include "harness/missing_software.h"
#include "harness/plan/setup_keys.h"
#include "harness/plan/setup_options.h"
#include "harness/timing/turns.h"
#include "suites/stream/capture/debezium.h"
#include "suites/stream/host.h"
#include "suites/stream/kafka/private_broker.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"
#include "suites/stream/query_choice.h"
#include "suites/stream/setup_streams.h"
#include "suites/stream/workload/star_schema.h"
#include "text/strings.h"
#include "workspace/output_guard.h"

namespace limno {
namespace {

bool needsBrokers(const Plan& plan) {
  return !std::ranges::all_of(plan.setups, capturesDirectly);
}

bool needsPrivateBroker(const Plan& plan) {
  return needsBrokers(plan) && plan.config<StreamConfig>().broker.address.empty();
}

bool needsDebezium(const Plan& plan) {
  return needsBrokers(plan) && plan.config<StreamConfig>().hasSourceDatabase();
}

void checkCapture(const Plan& plan) {
  const auto& config = plan.config<StreamConfig>();
  for (const Setup& setup : plan.setups) {
    if (setup.has("capture") && !config.hasSourceDatabase())
      throw InputError(
          phrase("the set-up '{}' has 'capture', which needs source = \"postgres\" under [events]",
                 excerpt(setup.name)));
    if (capturesDirectly(setup) && !config.failures.brokerRestarts.empty())
      throw InputError(
          phrase("the set-up '{}' has no broker that 'restart_broker' could restart", excerpt(setup.name)));
  }
  if (!config.hasSourceDatabase()) return;
  if (const auto missing = missingSoftwareFor(SourceDatabase::kCapability); !missing.empty())
    throw InputError(phrase("the source database is not ready: {}", missing.front().cause));
  if (const Readiness readiness = Debezium::readiness(); needsDebezium(plan) && !readiness.ready)
    throw InputError(phrase("Debezium is not ready: {}", readiness.detail));
}

void checkRoomForEvents(const Plan& plan, const std::string& workspace) {
  const auto& config = plan.config<StreamConfig>();
  if (!needsPrivateBroker(plan)) return;
  const double bytesAnEvent = 200 + 150 * config.events.items;
  checkDiskRoom(workspace, bytesAnEvent * plan.scales.back() * config.duration,
                phrase("Kafka's log of a stream"));
}

Plan withPartitions(Plan plan) {
  int& partitions = plan.config<StreamConfig>().broker.partitions;
  if (partitions == 0) partitions = hardwareThreads();
  return plan;
}

Plan checkOf(Plan plan) {
  auto& config = plan.config<StreamConfig>();
  plan.scales = {std::min(plan.scales.front(), 200.0)};
  plan.warmups = 0;
  plan.repetitions = 1;
  config.findsRate = false;
  config.duration = 1;
  config.scaleFactor = std::min(config.scaleFactor, 0.01);
  config.dump.clear();
  config.failures = {};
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
  std::string events = fmt::format("{} {} {} {} {} {} {}", plan.seed, config.scaleFactor, config.duration,
                                   update, cancel, remove, items);
  // Defaults are left out, so that a new key does not keep stored runs from being compared.
  if (config.hasSourceDatabase()) events += " captured";
  if (config.hotKeys.count > 0)
    events += fmt::format(" hot {} {}", config.hotKeys.count, config.hotKeys.rate);
  if (config.failures != FailureConfig())
    events += fmt::format(" failures {} {}", config.failures.jobKills, config.failures.brokerRestarts);
  const std::string data = hashText(hashBytes(events));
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
        queries_(chosenQueries(config_, setups_)) {
    checkCapture(plan_);
    if (needsBrokers(plan_)) checkBrokers(config_.broker, context.job);
    checkRoomForEvents(context.plan, context.workspace.root());
    if (config_.dump.empty()) return;
    OutputGuard(context.workspace).checkFolder(config_.dump);
    makeFolders(config_.dump);
  }

  void describe(RunRecord& record) const override {
    record.data = fmt::format("SSB orders, scale factor {}", exactNumber(config_.scaleFactor));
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
    if (context_.plan.config<StreamConfig>().duration < kFewestWindows * config_.batchWindow)
      recorder.warn(
          phrase("a stream of fewer than {} batch windows shows only heavy backpressure", kFewestWindows));
    job.report(phrase("Writing the dimension tables"));
    const std::vector<StagedTable> tables =
        writeDimensions(StarSizes(config_.scaleFactor), joinPath(context_.scratchFolder, "dimensions"), job);
    std::unique_ptr<Brokers> brokers;
    if (needsBrokers(plan_))
      brokers = std::make_unique<Brokers>(config_.broker, joinPath(context_.scratchFolder, "kafka"), job);
    if (needsPrivateBroker(plan_)) recorder.addEnvironment({{"kafka", PrivateBroker::readiness().version}});
    if (needsDebezium(plan_)) recorder.addEnvironment({{"debezium", Debezium::readiness().version}});
    const StreamStage stage{context_, plan_, queries_, tables, brokers.get(), recorder};
    // A search picks each rate by the streams before, so it is one trial.
    Plan turns = plan_;
    if (config_.findsRate)
      std::tie(turns.trials, turns.repetitions) = std::pair(1, std::max(1, plan_.repetitions));
    takeTurns(turns, plan_.scales.back(), setups_.size(), recorder, [&](size_t setup, const Trial& trial) {
      measureStreams(
          stage, setups_[setup], trial,
          [&](const std::string& phase, std::optional<double> share) { job.report(phase, share); });
    });
  }

 private:
  const SuiteContext& context_;
  Plan plan_;
  const StreamConfig& config_ = plan_.config<StreamConfig>();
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
  // A preset must leave time to recover from the plan's last failure.
  for (const auto& moments : {config.failures.jobKills, config.failures.brokerRestarts}) {
    if (!moments.empty())
      config.duration = std::max(config.duration, static_cast<double>(moments.back()) + 60);
  }
  config.timing.minutes = quick ? 0.5 : 2;
}

}  // namespace

Suite streamSuite() {
  return {.name = kStreamSuite,
          .title = [] { return phrase("Real-time ingestion"); },
          .capability = StreamEngine::kCapability,
          .whyLacking =
              [](const std::string& engine) { return phrase("{} has no job that reads a stream", engine); },
          .ownSetupKeys = withStreamKeys({}),
          .takenWriteOptions = streamMaintenanceKeys(),
          .tools = {kafkaTool().neededIf(needsPrivateBroker), debeziumTool().neededIf(needsDebezium)},
          .setDefaults = setDefaults,
          .keys = streamKeys,
          .helperFor =
              [](const Plan& plan) {
                return plan.config<StreamConfig>().hasSourceDatabase() ? SourceDatabase::kCapability : "";
              },
          .applyPreset = fitToPreset,
          .glossary = streamGlossary(),
          .prepare = makeRun<StreamRun>,
          .hostService = StreamHost::service};
}

}  // namespace limno
