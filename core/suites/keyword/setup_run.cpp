#include "suites/keyword/setup_run.h"

#include <algorithm>

#include "base/units.h"
#include "suites/keyword/host_client.h"

namespace limno {
namespace {

struct Round {
  Phase phase;
  int repetition;
};

std::vector<Round> roundsOf(const Plan& plan) {
  std::vector<Round> rounds;
  for (int i = 1; i <= plan.warmups; ++i) rounds.push_back({Phase::Warmup, i});
  for (int i = 1; i <= plan.repetitions; ++i) rounds.push_back({Phase::Measured, i});
  return rounds;
}

Sample inRound(Sample sample, Round round) {
  sample.phase = round.phase;
  sample.repetition = round.repetition;
  return sample;
}

void applyCheck(const Check& check, Sample& sample) {
  sample.checkedBy = check.by;
  sample.detail = check.mismatch;
  if (!check.mismatch.empty()) sample.status = Status::Wrong;
}

// A group's time in one round, from its queries' samples.
Sample totalOf(Sample total, const std::vector<Sample>& parts) {
  total.metric = "total";
  total.checkedBy = parts.front().checkedBy;
  double seconds = 0;
  bool whole = true;
  for (const Sample& part : parts) {
    seconds += part.value.value_or(0);
    whole = whole && part.value.has_value();
    total.status = std::max(total.status, part.status);
    if (part.checkedBy == kUnchecked) total.checkedBy = kUnchecked;
  }
  if (whole) total.value = seconds;
  return total;
}

class SetupRun {
 public:
  SetupRun(const SuiteContext& context, const Setup& setup, const Stage& stage, Referee& referee,
           Recorder& recorder, const StepListener& listener)
      : context_(context),
        plan_(context.plan),
        job_(context.job),
        setup_(setup),
        stage_(stage),
        referee_(referee),
        recorder_(recorder),
        listener_(listener) {
    double queries = 0;
    for (const QueryGroup& group : stage.queries) {
      for (const Query& query : group.queries) queries += effortOf(query);
    }
    totalEffort_ = static_cast<double>(rounds_.size()) *
                   (2 * buildEffort() + static_cast<double>(plan_.tasks.size()) * queries);
  }

  void run() {
    if (!measureImport() || !measureIndex()) return;
    for (const std::string& task : plan_.tasks) {
      for (const QueryGroup& group : stage_.queries) measureGroup(task, group);
    }
  }

 private:
  bool measureImport() {
    if (!stage_.source.importsFiles()) return true;
    const Graph& graph = stage_.graph;
    Sample step = timeSample("import");
    step.facts = {
        {"nodes", graph.nodeCount()}, {"edges", graph.edgeCount()}, {"keywords", graph.keywordCount()}};
    return measureBuilding(step, [&](Sample& sample) {
      const auto [seconds, graphFingerprint] = host().import(stage_.source, job_);
      hasGraph_ = true;
      sample.value = seconds;
      applyCheck(referee_.checkImport(graphFingerprint), sample);
    });
  }

  bool measureIndex() {
    return measureBuilding(timeSample("index"), [&](Sample& sample) {
      const auto [seconds, report] = hostWithGraph().index(setup_.engine, stage_.radius, job_);
      hasIndex_ = true;
      sample.value = seconds;
      sample.facts = report.facts;
      applyCheck(referee_.checkIndex(report), sample);
      if (sample.phase == Phase::Measured && sample.repetition == 1) addBytes(sample, "size", report.bytes);
    });
  }

  // False if it did not finish, so that nothing can be built on it.
  bool measureBuilding(const Sample& step, const std::function<void(Sample&)>& work) {
    Sample last;
    for (const Round round : rounds_) {
      last = attempt(inRound(step, round), step.step, buildEffort(), work);
      if (!last.value) return false;
    }
    addMemory(last);
    return true;
  }

  // Each round asks all the queries, so that no repetition finds the caches as its twin left them.
  void measureGroup(const std::string& task, const QueryGroup& group) {
    for (const Query& query : group.queries) {
      advance(phrase("checking {}", group.name), 0);
      referee_.prepare(requestFor(task, query));
    }
    const Sample step = timeSample(task, group.name);
    std::vector<Sample> latest(group.queries.size());
    Sample total;
    for (size_t round = 0; round < rounds_.size(); ++round) {
      for (size_t i = 0; i < latest.size(); ++i) {
        // A query that timed out or failed would only do so again.
        if (round > 0 && !latest[i].value) continue;
        Sample sample = inRound(step, rounds_[round]);
        sample.queryNumber = static_cast<int>(i + 1);
        sample.query = queryText(group.queries[i]);
        latest[i] = attempt(sample, task + " " + group.name, effortOf(group.queries[i]),
                            [&](Sample& filled) { ask(requestFor(task, group.queries[i]), filled); });
      }
      total = totalOf(inRound(step, rounds_[round]), latest);
      recorder_.add(total);
    }
    addMemory(total);
  }

  void ask(const TaskRequest& request, Sample& sample) {
    // The child's own clock decides; this only allows for the reply's way and for a batch.
    constexpr double kGraceSeconds = 0.5;
    for (const std::string& keyword : request.query.keywords) {
      sample.facts["occurrences:" + keyword] = static_cast<double>(stage_.graph.holdersOf(keyword).size());
    }
    HostClient& ready = hostWithIndex();
    auto [seconds, answer] = ready.answer(request, job_.withDeadline(plan_.timeout + kGraceSeconds));
    if (seconds > plan_.timeout) return markTimedOut(sample);
    sample.value = seconds;
    sample.facts.merge(answer.facts);
    sample.facts["answers"] = static_cast<double>(answer.rows.size());
    applyCheck(referee_.checkAnswer(request, answer), sample);
  }

  // Records how the work went, whatever way that was.
  Sample attempt(Sample sample, const std::string& title, double effort,
                 const std::function<void(Sample&)>& work) {
    try {
      advance(title, effort);
      work(sample);
    } catch (const Canceled&) {
      sample.status = Status::Canceled;
      sample.value.reset();
      recorder_.add(sample);
      throw;
    } catch (const DeadlinePassed&) {
      markTimedOut(sample);
      dropHost();
    } catch (const HostFailure& failure) {
      sample.status = Status::Failed;
      sample.detail = failure.what();
      dropHost();
    }
    recorder_.add(sample);
    // It won't be tried again, and the measured figures must not look whole without it.
    if (!sample.value && sample.phase == Phase::Warmup) recorder_.add(inRound(sample, {Phase::Measured, 1}));
    return sample;
  }

  void markTimedOut(Sample& sample) const {
    sample.status = Status::Timeout;
    sample.detail = phrase("no answer within {}", formatSeconds(plan_.timeout));
  }

  void addMemory(const Sample& last) {
    if (!host_ || !last.value) return;
    try {
      addBytes(last, "memory", host_->peakMemory(job_));
    } catch (const HostFailure& failure) {
      recorder_.warn(failure.what());
      dropHost();
    }
  }

  void addBytes(Sample sample, const std::string& metric, uint64_t bytes) {
    sample.repetition = 1;
    sample.metric = metric;
    sample.unit = "B";
    sample.value = static_cast<double>(bytes);
    recorder_.add(sample);
  }

  // After a child was lost, these bring a new one to where it was, untimed.
  HostClient& host() {
    if (!host_) host_.emplace(context_.hostCommand, setup_.threads.value_or(plan_.threads));
    return *host_;
  }
  HostClient& hostWithGraph() {
    if (!std::exchange(hasGraph_, true)) host().import(stage_.source, job_);
    return host();
  }
  HostClient& hostWithIndex() {
    if (!std::exchange(hasIndex_, true)) hostWithGraph().index(setup_.engine, stage_.radius, job_);
    return host();
  }
  void dropHost() {
    host_.reset();
    hasGraph_ = hasIndex_ = false;
  }

  Sample timeSample(const std::string& step, const std::string& group = {}) const {
    return {.setup = setup_.name,
            .engine = setup_.engine,
            .scale = stage_.scale,
            .step = step,
            .group = group,
            .metric = "time",
            .unit = "s",
            .checkedBy = kUnchecked};
  }

  TaskRequest requestFor(const std::string& task, const Query& query) const {
    return {task, {query, plan_.top, plan_.all}};
  }

  // Rough shares of the time, for the progress bar alone.
  double buildEffort() const { return stage_.graph.nodeCount() / 8.0; }
  double effortOf(const Query& query) const {
    size_t holders = 0;
    for (const std::string& keyword : query) holders += stage_.graph.holdersOf(keyword).size();
    return 100 + static_cast<double>(holders);
  }
  void advance(const std::string& step, double effort) {
    listener_(step, doneEffort_ / totalEffort_);
    doneEffort_ += effort;
  }

  const SuiteContext& context_;
  const Plan& plan_;
  const Job& job_;
  const Setup& setup_;
  const Stage& stage_;
  Referee& referee_;
  Recorder& recorder_;
  const StepListener& listener_;
  std::vector<Round> rounds_ = roundsOf(plan_);
  double totalEffort_ = 0;
  double doneEffort_ = 0;
  std::optional<HostClient> host_;
  bool hasGraph_ = false;
  bool hasIndex_ = false;
};

}  // namespace

void measureSetup(const SuiteContext& context, const Setup& setup, const Stage& stage, Referee& referee,
                  Recorder& recorder, const StepListener& listener) {
  SetupRun(context, setup, stage, referee, recorder, listener).run();
}

}  // namespace limno
