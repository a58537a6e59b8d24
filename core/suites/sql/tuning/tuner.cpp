#include "suites/sql/tuning/tuner.h"

#include <algorithm>

#include "base/clock.h"
#include "harness/driver.h"
#include "harness/plan/plan_file.h"
#include "harness/plan/setup_options.h"
#include "harness/suite.h"
#include "report/profiles/findings.h"
#include "report/ranking.h"
#include "report/verdict.h"
#include "suites/sql/keys.h"
#include "suites/sql/tuning/confirmation.h"
#include "suites/sql/tuning/suggestions.h"
#include "text/strings.h"

namespace limno {
namespace {

using QuerySeconds = std::map<std::string, double>;

// A query that has failed, or has a wrong answer, is left out.
QuerySeconds secondsOf(const Analysis& run, double timeout) {
  QuerySeconds seconds;
  for (const SummaryRow& row : run.summary) {
    if (!isQueryTime(row) || (!row.isUsable() && row.status != Status::Timeout)) continue;
    seconds[row.key.group] =
        row.isUsable() ? meanOf(figuresOf(row, run.samples).logs()).estimate().value : timeout;
  }
  return seconds;
}

double sumOver(const std::vector<std::string>& queries, const QuerySeconds& seconds) {
  double sum = 0;
  for (const std::string& query : queries) sum += seconds.at(query);
  return sum;
}

std::string whyNotTunable(const Setup& setup) {
  if (!loadsOwnTables(setup)) return phrase("it loads no tables of its own");
  return driverOf(setup).sqlHabits.whyNoLayout == nullptr ? phrase("Limno knows no layouts for it") : "";
}

class SetupTuner {
 public:
  SetupTuner(Plan plan, const Setup& setup, const TuningOptions& options)
      : plan_(std::move(plan)), base_(setup), best_(setup), options_(options) {
    auto& config = plan_.config<SqlConfig>();
    config.clients.clear();
    config.rates.clear();
    config.takesProfiles = true;
    if (!plan_.scales.empty()) plan_.scales = {plan_.scales.back()};
    plan_.threads = {plan_.threads.back()};
  }

  SetupTuning tune(double budget) {
    const double start = steadySeconds();
    SetupTuning tuning{.setup = base_.name};
    bestRun_ = measureBriefly(base_, "as it is");
    tuning.baseRun = bestRun_.record.id;
    if (secondsOf(bestRun_, plan_.timeout).empty()) {
      const std::vector<std::string> problems = problemsOf(bestRun_);
      tuning.whyNotTuned = problems.empty() ? phrase("it has answered no query") : problems.front();
      return tuning;
    }
    double lastDuration = steadySeconds() - start;
    std::vector<TuningTry> open = openTries(tuning.tries);
    for (; !open.empty() && steadySeconds() - start + lastDuration <= budget;
         open = openTries(tuning.tries)) {
      const double before = steadySeconds();
      tuning.tries.push_back(open.front());
      carryOut(tuning.tries.back(), tuning.tries.size());
      lastDuration = steadySeconds() - before;
    }
    tuning.untried = open.size();
    tuning.layouts = best_.layouts;
    if (best_ != base_) tuning.confirmation = confirm(tuning.tries);
    return tuning;
  }

 private:
  Analysis measureBriefly(const Setup& setup, const std::string& title) const {
    Plan brief = plan_;
    brief.name = fmt::format("{}: {} {}", plan_.name, setup.name, title);
    brief.setups = {setup};
    std::tie(brief.trials, brief.repetitions, brief.budget) = std::tuple(1, 3, 0);
    return analyze(options_.measure(brief));
  }

  // Those whose queries take longest come first.
  std::vector<TuningTry> openTries(const std::vector<TuningTry>& done) const {
    const QuerySeconds seconds = secondsOf(bestRun_, plan_.timeout);
    std::vector<TuningTry> open;
    for (const Profile& profile : bestRun_.profiles) {
      for (const std::string& layout : suggestionsOf(profile)) {
        if (!seconds.contains(profile.query) || std::ranges::count(done, layout, &TuningTry::layout) > 0)
          continue;
        const auto known = std::ranges::find(open, layout, &TuningTry::layout);
        TuningTry& entry = known == open.end() ? open.emplace_back(TuningTry{layout}) : *known;
        entry.queries.push_back(profile.query);
        entry.secondsBefore += seconds.at(profile.query);
      }
    }
    std::ranges::stable_sort(open, std::greater<>(), &TuningTry::secondsBefore);
    return open;
  }

  void carryOut(TuningTry& attempt, size_t number) {
    Setup candidate;
    try {
      candidate = withLayoutAdded(best_, attempt.layout);
    } catch (const InputError& error) {
      attempt.whyDropped = error.what();
      return;
    }
    Analysis run = measureBriefly(candidate, fmt::format("try {}", number));
    attempt.run = run.record.id;
    judge(attempt, secondsOf(run, plan_.timeout));
    if (!attempt.whyDropped.empty()) return;
    best_ = std::move(candidate);
    bestRun_ = std::move(run);
  }

  void judge(TuningTry& attempt, const QuerySeconds& after) const {
    const QuerySeconds before = secondsOf(bestRun_, plan_.timeout);
    std::vector<std::string> all;
    for (const auto& [query, seconds] : before) {
      all.push_back(query);
      if (!after.contains(query)) attempt.whyDropped = phrase("{} gets no right answer", query);
    }
    if (!attempt.whyDropped.empty()) return;
    attempt.secondsAfter = sumOver(attempt.queries, after);
    if (*attempt.secondsAfter * kLeastTuningGain > attempt.secondsBefore) {
      attempt.whyDropped = phrase("too little gain");
    } else if (sumOver(all, after) > sumOver(all, before) * kEqualMargin) {
      attempt.whyDropped = phrase("it slows other queries");
    }
  }

  Confirmation confirm(const std::vector<TuningTry>& tries) const {
    constexpr int kFewestConfirmingTrials = 5;
    Plan both = plan_;
    both.name = fmt::format("{}: {} confirmed", plan_.name, base_.name);
    both.setups = {base_, best_};
    both.setups.back().name += "-tuned";
    both.trials = std::max(both.trials, kFewestConfirmingTrials);
    if (both.repetitions > 0) both.repetitions = std::max(both.repetitions, kFewestConfirmingTrials);
    std::set<std::string> aimedAt;
    for (const TuningTry& attempt : tries) {
      if (attempt.whyDropped.empty()) aimedAt.insert(attempt.queries.begin(), attempt.queries.end());
    }
    return confirmationOf(analyze(options_.measure(both)), base_.name, both.setups.back().name, aimedAt,
                          plan_.timeout);
  }

  Plan plan_;
  Setup base_;
  Setup best_;
  const TuningOptions& options_;
  Analysis bestRun_;
};

}  // namespace

Tuning tunePlan(const Plan& plan, const TuningOptions& options) {
  if (plan.suite != kSqlSuite) throw InputError(phrase("only a plan of the sql suite can be tuned"));
  if (!plan.matrix.axes.empty())
    throw InputError(phrase("a plan with a matrix can't be tuned; run it, and then tune its best set-up"));
  Tuning tuning{.plan = plan};
  std::span<Setup> setups = tuning.plan.setups;
  if (!options.setup.empty())
    setups = setups.subspan(placeOfName(options.setup, namesOf(setups),
                                        phrase("the plan has no set-up '{}'", excerpt(options.setup))),
                            1);
  std::vector<Setup> tunable;
  std::ranges::copy_if(setups, std::back_inserter(tunable),
                       [](const Setup& setup) { return whyNotTunable(setup).empty(); });
  if (tunable.empty())
    throw InputError(
        phrase("{} can't be tuned: {}", excerpt(setups.front().name), whyNotTunable(setups.front())));
  checkSetups(tunable, plan.suite);
  for (Setup& setup : setups) {
    if (std::string cause = whyNotTunable(setup); !cause.empty()) {
      tuning.setups.push_back({.setup = setup.name, .whyNotTuned = std::move(cause)});
      continue;
    }
    tuning.setups.push_back(
        SetupTuner(plan, setup, options).tune(options.budget / static_cast<double>(tunable.size())));
    if (tuning.setups.back().isConfirmed()) setup.layouts = tuning.setups.back().layouts;
  }
  return tuning;
}

}  // namespace limno
