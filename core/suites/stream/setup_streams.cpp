#include "suites/stream/setup_streams.h"

#include "base/phrase.h"
#include "base/units.h"
#include "capabilities/table_state.h"
#include "harness/hosting/attempt.h"
#include "harness/plan/setup_options.h"
#include "harness/plan/sql_file.h"
#include "harness/samples/rounds.h"
#include "suites/stream/keys.h"
#include "suites/stream/metrics.h"
#include "suites/stream/rate_search.h"
#include "suites/stream/stream_pass.h"

namespace limno {
namespace {

class SetupStreams {
 public:
  SetupStreams(const StreamStage& stage, const Setup& setup, const Trial& trial, StreamAnnouncer announce)
      : stage_(stage), plan_(stage.plan), setup_(setup), trial_(trial), announce_(std::move(announce)) {
    if (config_.hasSourceDatabase() && brokers_ != nullptr)
      debezium_ =
          std::make_unique<Debezium>(joinPath(stage.context.scratchFolder, "debezium"), stage.context.job);
    host_.afterEachStart([this] { loadDimensions(); });
  }

  void measure() {
    if (config_.findsRate) return findRate();
    for (const double rate : plan_.scales) measureAt(rate);
  }

 private:
  void findRate() {
    RateSearch search(static_cast<uint64_t>(plan_.scales.front()), config_.precision);
    Sample result = withFigure(timeSample(setup_, plan_.scales.front(), kRateStep), kThroughput, {});
    result.checkedBy = kByChecksum;
    while (const std::optional<uint64_t> rate = search.next()) {
      const StreamOutcome outcome = measureAt(static_cast<double>(*rate));
      if (outcome.status != Status::Ok) {
        result.take({outcome.status, kUnchecked,
                     phrase("the search ended when the stream at {} events a second went wrong",
                            formatCount(*rate))});
        break;
      }
      search.tell(*rate, outcome.isSustained());
      if (!outcome.isSustained())
        result.facts = {{kLowestMissed, static_cast<double>(*rate)}, {kSenderBehind, outcome.senderBehind}};
    }
    result.value = static_cast<double>(search.highestHeld());
    stage_.recorder.add(result);
  }

  // Returns the outcome of a stream that fails, or else of the first repetition that falls behind.
  StreamOutcome measureAt(double rate) {
    std::optional<StreamOutcome> miss;
    for (const Round round : trial_.rounds()) {
      // A system warms up only once, unless it was lost and has restarted cold.
      if (round.phase == Phase::Warmup && isWarm_) continue;
      const StreamOutcome outcome = stream(rate, round);
      if (outcome.status != Status::Ok) return outcome;
      if (round.phase == Phase::Warmup) continue;
      isWarm_ = true;
      if (!outcome.isSustained() && !miss) miss = outcome;
      if (miss && config_.findsRate) break;
    }
    return miss.value_or(StreamOutcome());
  }

  StreamOutcome stream(double rate, Round round) {
    const bool warms = round.phase == Phase::Warmup;
    const Sample blank = inRound(timeSample(setup_, rate, kStreamStep), round);
    const double duration = warms ? config_.warmupDuration : config_.duration;
    const auto announce = [&](const std::string& activity, double share) {
      announce_(phrase("{} at {} events a second: {}", setup_.name, formatNumber(rate),
                       warms ? phrase("warming up") : activity),
                shareDone(share * duration));
    };
    Sample failure = blank;
    StreamOutcome outcome;
    const bool ran = attempt(failure, stage_.recorder, [&] {
      if (!host_.isRunning()) announce_(phrase("Starting {}", setup_.name), shareDone(0));
      host_.ensureRunning();
      outcome = runStream({plan_, stage_.queries, brokers_, debezium_.get(), stage_.context.scratchFolder,
                           host_, stage_.recorder, stage_.context.job, blank, duration, announce});
    });
    doneSeconds_ += duration;
    if (ran) {
      if (!warms) addPeakMemory(host_.setup(), blank, stage_.recorder, [&] { return host_.peakMemory(); });
      return outcome;
    }
    host_.stop();
    isWarm_ = false;
    // If the broker has gone, the system is not to blame.
    if (brokers_ != nullptr) brokers_->check();
    stage_.recorder.add(failure);
    return {.status = failure.status};
  }

  void loadDimensions() {
    host_.call<&StreamEngine::load>(host_.forLoading(), {stage_.tables});
    SetupFacts facts = host_.setupFacts();
    if (!setup_.sql.empty()) facts.sql = SqlFile::of(setup_, "").hash();
    stage_.recorder.addEnvironment(propertiesOf(setup_.name, facts));
  }

  std::optional<double> shareDone(double moreSeconds) const {
    if (config_.findsRate) return {};
    const double all = plan_.warmups * config_.warmupDuration +
                       static_cast<double>(plan_.scales.size() * trial_.measured.size()) * config_.duration;
    return trial_.progressAt((doneSeconds_ + moreSeconds) / all);
  }

  const StreamStage& stage_;
  const Plan& plan_;
  const StreamConfig& config_ = plan_.config<StreamConfig>();
  const Setup& setup_;
  const Trial& trial_;
  StreamAnnouncer announce_;
  Brokers* brokers_ = capturesDirectly(setup_) ? nullptr : stage_.brokers;
  std::unique_ptr<Debezium> debezium_;
  StreamHost host_{stage_.context, setup_};
  bool isWarm_ = false;
  double doneSeconds_ = 0;
};

}  // namespace

void measureStreams(const StreamStage& stage, const Setup& setup, const Trial& trial,
                    const StreamAnnouncer& announce) {
  SetupStreams(stage, setup, trial, announce).measure();
}

}  // namespace limno
