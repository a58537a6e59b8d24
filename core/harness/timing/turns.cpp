#include "harness/timing/turns.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/clock.h"
#include "base/other_programs.h"
#include "base/random.h"
#include "harness/plan/setup_options.h"
#include "harness/samples/trial_statistics.h"
#include "harness/samples/turn_facts.h"
#include "harness/timing/control_workload.h"

namespace limno {
namespace {

// Looking after each turn gives chance more tries, so stopping early takes more turns and more confidence.
constexpr int kFewestTurnsToSettle = 6;
constexpr double kConfidenceToSettle = 0.99;

bool isSettled(std::span<const Sample> samples) {
  std::map<std::string, std::map<std::string, TrialFigures>> bySetupOfStep;
  for (const Sample& sample : samples) {
    if (sample.queryNumber > 0 && sample.metric == "time" && sample.phase == Phase::Measured)
      bySetupOfStep[sample.step][sample.setup].add(sample);
  }
  for (auto& [step, setups] : bySetupOfStep) {
    std::erase_if(setups, [](const auto& setup) { return setup.second.queries().empty(); });
    for (auto one = setups.begin(); one != setups.end(); ++one) {
      for (auto other = setups.begin(); other != one; ++other) {
        const LogMean ratio = pairedRatio(one->second, other->second);
        if (ratio.trials > 0 && ratio.verdict(kConfidenceToSettle) == RatioVerdict::TooNoisy) return false;
      }
    }
    // A lone set-up has no ranking, but its run may be compared with another.
    if (setups.size() != 1) continue;
    const Estimate time = meanOf(setups.begin()->second.logs()).estimate();
    if (time.high > time.low * kLeastClearRatio) return false;
  }
  return !bySetupOfStep.empty();
}

// The default budget is three times what one process with five repetitions would have measured. So where each
// trial must load large tables, there are fewer turns.
int defaultTurns(const Plan& plan, std::span<const Sample> firstTurn) {
  double once = 0;
  double inRounds = 0;
  for (const Sample& sample : firstTurn) {
    if (sample.metric == "time")
      (stepNamed(sample.step).isOncePerTrial ? once : inRounds) += sample.value.value_or(0);
  }
  const double budget = 3 * (once + inRounds * (plan.warmups + 5) / (plan.warmups + 1));
  const bool reloads = std::ranges::any_of(
      firstTurn, [](const Sample& sample) { return sample.facts.contains(kReloadsFact); });
  if (!reloads || once == 0) return plan.trials;
  return std::min(plan.trials, static_cast<int>(std::max<double>(budget / (once + inRounds), kFewestTrials)));
}

Trial trialOf(const Plan& plan, int turn, int turns) {
  Trial trial{.number = turn, .measured = {}, .isLast = turn == turns};
  for (int i = 1; i <= plan.warmups; ++i)
    trial.warmups.push_back({Phase::Warmup, (turn - 1) * plan.warmups + i, turn});
  const auto roundsAfter = [&](int done) {
    return plan.repetitions == 0 ? done : static_cast<int>(int64_t{plan.repetitions} * done / turns);
  };
  for (int round = roundsAfter(turn - 1) + 1; round <= roundsAfter(turn); ++round)
    trial.measured.push_back({Phase::Measured, round, turn});
  return trial;
}

}  // namespace

void takeTurns(const Plan& plan, double scale, size_t setups, Recorder& recorder, const RunTrial& run) {
  const bool isPlanned = plan.repetitions > 0;
  const bool isOnTheClock = !isPlanned && plan.budget > 0;
  int turns = isPlanned ? std::min(plan.repetitions, plan.trials) : isOnTheClock ? kMostTrials : plan.trials;
  Random random(plan.seed, fmt::format("set-up order at {}", scale));
  std::vector<size_t> order(setups);
  std::iota(order.begin(), order.end(), 0);
  const size_t firstSample = recorder.samples().size();
  const double start = steadySeconds();
  const OtherPrograms others;
  TrialLogs controls;
  TurnFacts facts{.end = isPlanned ? TurnFacts::End::AsPlanned : TurnFacts::End::BudgetSpent};
  double progress = 0;
  while (facts.turns < turns) {
    Trial trial = trialOf(plan, ++facts.turns, turns);
    const int expectedTurns = isOnTheClock && facts.turns == 1 ? kUsualTrials : turns;
    trial.share = (1 - progress) / (expectedTurns - facts.turns + 1) / static_cast<double>(setups);
    random.shuffleFront(order, order.size());
    for (const size_t setup : order) {
      controls[static_cast<int>(controls.size())] = std::log(timeControlWorkload());
      trial.start = std::exchange(progress, std::min(1.0, progress + trial.share));
      run(setup, trial);
    }
    if (isPlanned) continue;
    const std::span<const Sample> samples = recorder.samples().subspan(firstSample);
    if (facts.turns >= kFewestTurnsToSettle && isSettled(samples)) {
      facts.end = TurnFacts::End::Settled;
      break;
    }
    const double affordable = plan.budget * facts.turns / (steadySeconds() - start);
    if (isOnTheClock) turns = static_cast<int>(std::clamp<double>(affordable, kFewestTrials, kMostTrials));
    if (!isOnTheClock && facts.turns == 1) turns = defaultTurns(plan, samples);
  }
  // A control whose threads have shared a core takes twice as long, which says nothing of the machine.
  facts.controlSeconds = std::exp(lowestThirdOf(controls));
  // The work of a server that the user runs on this machine can't be told from that of other programs.
  if (std::ranges::none_of(plan.setups, usesOtherServer)) facts.otherCores = others.busyCores();
  recorder.addEnvironment(propertiesOf(scale, facts));
}

}  // namespace limno
