#include "suites/keyword/setup_run.h"

#include <algorithm>
#include <set>

#include "harness/driver.h"
#include "harness/hosting/attempt.h"
#include "harness/plan/sql_file.h"
#include "harness/samples/rounds.h"
#include "harness/samples/setup_facts.h"
#include "suites/keyword/host.h"
#include "suites/keyword/keys.h"

namespace limno {
namespace {

// An import needs no tight timeout, because the runner has already read the same files to their end.
constexpr CallLimits kImportLimits{kLongestTimeout};

void applyCheck(const Check& check, Sample& sample) {
  sample.checkedBy = check.by;
  sample.detail = check.mismatch;
  if (!check.mismatch.empty()) sample.status = Status::Wrong;
}

class KeywordSetupRun : public SetupRun {
 public:
  KeywordSetupRun(const SuiteContext& context, const Setup& setup, const KeywordStage& stage,
                  KeywordValidator& validator, Recorder& recorder)
      : plan_(context.plan),
        setup_(setup),
        stage_(stage),
        validator_(validator),
        recorder_(recorder),
        host_(context, setup) {
    for (const QueryGroup& group : stage.queries) {
      for (const Query& query : group.queries) roundEffort_ += effortOf(query);
      roundEffort_ += static_cast<double>(config_.clients.size()) * concurrencyEffort();
    }
    roundEffort_ = 2 * buildEffort() + static_cast<double>(config_.tasks.size()) * roundEffort_;
  }

  void measure(const Trial& trial, const StepListener& listener) override {
    trial_ = trial;
    rounds_ = trial.rounds();
    listener_ = listener;
    doneEffort_ = 0;
    host_.afterEachStart({});
    canBuild_ = canBuild_ && measureImport() && measureIndex();
    if (canBuild_) measureQueries();
    host_.stop();
  }

 private:
  void measureQueries() {
    host_.afterEachStart([this] { index(); });
    // Concurrency is measured last, so that its connections count in no step's memory.
    std::vector<std::pair<Task, const QueryGroup*>> answered;
    bool offersAny = false;
    for (const std::string& name : config_.tasks) {
      const Task task = parseTask(name);
      const bool offered = std::ranges::count(tasks_, task) > 0;
      offersAny = offersAny || offered;
      for (const QueryGroup& group : stage_.queries) {
        if (!offered) {
          if (trial_.number > 1) continue;
          recorder_.add(
              unsupported(timeSample(name, group.name), phrase("the engine does not offer this task")));
        } else if (measureGroup(task, group)) {
          answered.emplace_back(task, &group);
        }
      }
    }
    if (!offersAny && !config_.tasks.empty()) {
      recorder_.warn(
          phrase("{} offers none of the plan's tasks, so it answers no query; add one that it does, such as "
                 "tasks = [\"match\"]",
                 setup_.name));
    }
    for (const auto& [task, group] : answered) {
      for (const size_t clients : config_.clients) measureConcurrency(task, *group, clients);
    }
  }

  // The import is Limno's own, so it is a step only of an engine that searches its graph.
  bool measureImport() {
    if (!stage_.source.importsFiles() || driverOf(setup_).readsTables) return true;
    const Graph& graph = stage_.graph;
    Sample step = timeSample("import");
    step.facts = {
        {"nodes", graph.nodeCount()}, {"edges", graph.edgeCount()}, {"keywords", graph.keywordCount()}};
    return measureBuilding(step, [&](Sample& sample) {
      const auto [seconds, graphFingerprint] =
          host_.call<&KeywordService::import>(kImportLimits, {stage_.source});
      sample.value = seconds;
      applyCheck(validator_.checkImport(graphFingerprint), sample);
    });
  }

  bool measureIndex() {
    return measureBuilding(timeSample("index"), [&](Sample& sample) {
      noteFacts();
      const auto [seconds, report] = index();
      sample.value = seconds;
      sample.facts = report.facts;
      applyCheck(validator_.checkIndex(report), sample);
      if (sample.phase == Phase::Measured && sample.repetition == 1) addBytes(sample, "size", report.bytes);
    });
  }

  Timed<IndexReport> index() {
    if (!driverOf(setup_).readsTables)
      host_.call<&KeywordService::openGraph>(kImportLimits, {stage_.graphFile});
    const bool forRank = std::ranges::count(config_.tasks, taskName(Task::Rank)) > 0;
    return host_.call<&KeywordService::index>(host_.forLoading(),
                                              {stage_.tablesFolder, stage_.radius, forRank});
  }

  void noteFacts() {
    tasks_ = host_.engineFacts().tasks;
    SetupFacts facts = host_.setupFacts();
    if (!setup_.sql.empty()) facts.sql = SqlFile::of(runnableSetup(setup_)).hash();
    recorder_.addEnvironment(propertiesOf(setup_.name, facts));
  }

  // Returns false if the step did not finish, in which case nothing can be built on it.
  bool measureBuilding(const Sample& step, const std::function<void(Sample&)>& work) {
    Sample last;
    for (const Round round : rounds_) {
      last = attempt(inRound(step, round), step.step, buildEffort(), work);
      if (!last.value) return false;
    }
    addMemory(last);
    return true;
  }

  // Each round asks all the queries, so that a query does not find the caches as its last repetition left
  // them. Returns false if some query got no answer.
  bool measureGroup(Task task, const QueryGroup& group) {
    for (const Query& query : group.queries) {
      advance(phrase("checking {}", group.name), 0);
      validator_.prepare(requestFor(plan_, task, query));
    }
    const Sample step = timeSample(taskName(task), group.name);
    std::vector<Sample>& latest = latest_[{task, &group}];
    const bool isNew = latest.empty();
    latest.resize(group.queries.size());
    Sample total;
    for (size_t round = 0; round < rounds_.size(); ++round) {
      for (size_t i = 0; i < latest.size(); ++i) {
        // A query that timed out or failed would only do so again.
        if ((round > 0 || !isNew) && !latest[i].value) continue;
        Sample sample = inRound(step, rounds_[round]);
        sample.queryNumber = static_cast<int>(i + 1);
        sample.query = queryText(group.queries[i]);
        latest[i] = attempt(sample, step.step + " " + group.name, effortOf(group.queries[i]),
                            [&](Sample& filled) { ask(requestFor(plan_, task, group.queries[i]), filled); });
      }
      total = totalOf(inRound(step, rounds_[round]), latest);
      recorder_.add(total);
    }
    addMemory(total);
    return total.value.has_value();
  }

  void ask(const TaskRequest& request, Sample& sample) {
    for (const std::string& keyword : request.query.keywords)
      sample.facts["occurrences:" + keyword] = static_cast<double>(stage_.graph.holdersOf(keyword).size());
    auto [seconds, answered] = host_.call<&KeywordService::answer>(forOneQuery(plan_.timeout), {request});
    sample.value = seconds;
    sample.facts.merge(answered.facts);
    sample.facts["answers"] = static_cast<double>(entriesOf(answered.answer));
    applyCheck(validator_.checkAnswer(request, answered.answer), sample);
  }

  void measureConcurrency(Task task, const QueryGroup& group, size_t clients) {
    std::vector<TaskRequest> requests;
    requests.reserve(group.queries.size());
    for (const Query& query : group.queries) requests.push_back(requestFor(plan_, task, query));
    Sample step = withFigure(timeSample(taskName(task), group.name), kThroughput, {});
    step.xName = "clients";
    step.x = static_cast<double>(clients);
    const std::string title = phrase("{} {}, clients: {}", step.step, group.name, clients);
    // The host times each query. This timeout covers connecting, the duration, and the slowest last round.
    const CallLimits limits{host_.forLoading().timeout + config_.duration +
                                plan_.timeout * static_cast<double>(requests.size() + 2),
                            plan_.timeout};
    if (failedConcurrently_.contains({task, &group, clients})) return;
    for (const Round round : rounds_) {
      Facts percentiles;
      const Sample done = attempt(inRound(step, round), title, concurrencyEffort(), [&](Sample& sample) {
        const auto [seconds, measured] = host_.call<&KeywordService::answerConcurrently>(
            limits, {requests, static_cast<int>(clients), config_.duration, plan_.timeout});
        if (measured.slowest > plan_.timeout) throw host_.timedOut(plan_.timeout);
        sample.value = static_cast<double>(measured.queries) / seconds;
        sample.facts = {{"queries", static_cast<double>(measured.queries)}};
        percentiles = measured.percentiles;
        applyCheck(validator_.checkAnswers(requests, measured.answers), sample);
      });
      if (!done.value) {
        failedConcurrently_.emplace(task, &group, clients);
        return;
      }
      for (const auto& [metric, seconds] : percentiles) recorder_.add(withFigure(done, metric, seconds));
    }
  }

  // Does the work and records its sample, whether it succeeds or not.
  Sample attempt(Sample sample, const std::string& title, double effort,
                 const std::function<void(Sample&)>& work) {
    const bool done = limno::attempt(sample, recorder_, [&] {
      advance(title, effort);
      work(sample);
    });
    if (!done && !host_.isRunning()) host_.stop();
    if (sample.status == Status::Wrong) sample.detail = host_.withoutSecrets(sample.detail);
    recorder_.add(sample);
    // A failed warm-up is not retried. Without a measured failure, the figures would look complete.
    if (!sample.value && sample.phase == Phase::Warmup)
      recorder_.add(inRound(sample, trial_.measured.front()));
    return sample;
  }

  void addMemory(const Sample& last) {
    if (!host_.isRunning() || !last.value) return;
    addPeakMemory(host_.setup(), inRound(last, trial_.measured.front()), recorder_,
                  [&] { return host_.peakMemory(); });
  }

  void addBytes(const Sample& step, const std::string& metric, std::optional<uint64_t> bytes) {
    recorder_.add(withBytes(step, metric, bytes));
  }

  static Sample unsupported(Sample sample, std::string why) {
    sample.status = Status::Unsupported;
    sample.detail = std::move(why);
    return sample;
  }

  Sample timeSample(const std::string& step, const std::string& group = {}) const {
    return limno::timeSample(setup_, stage_.scale, step, group);
  }

  // These efforts are rough shares of the time. Only the progress bar uses them.
  double buildEffort() const { return stage_.graph.nodeCount() / 8.0; }
  double concurrencyEffort() const { return 50'000 * config_.duration; }

  double effortOf(const Query& query) const {
    size_t holders = 0;
    for (const std::string& keyword : query) holders += stage_.graph.holdersOf(keyword).size();
    return 100 + static_cast<double>(holders);
  }

  void advance(const std::string& step, double effort) {
    listener_(step, trial_.progressAt(doneEffort_ / roundEffort_ / static_cast<double>(rounds_.size())));
    doneEffort_ += effort;
  }

  const Plan& plan_;
  const KeywordConfig& config_ = plan_.config<KeywordConfig>();
  const Setup& setup_;
  const KeywordStage& stage_;
  KeywordValidator& validator_;
  Recorder& recorder_;
  KeywordHost host_;
  // What has failed in one trial is not tried in the next.
  bool canBuild_ = true;
  std::map<std::pair<Task, const QueryGroup*>, std::vector<Sample>> latest_;  // each query's sample
  std::set<std::tuple<Task, const QueryGroup*, size_t>> failedConcurrently_;
  Trial trial_;
  std::vector<Round> rounds_;
  StepListener listener_;
  std::vector<Task> tasks_;  // that the engine offers
  double roundEffort_ = 0;
  double doneEffort_ = 0;
};

}  // namespace

std::unique_ptr<SetupRun> makeSetupRun(const SuiteContext& context, const Setup& setup,
                                       const KeywordStage& stage, KeywordValidator& validator,
                                       Recorder& recorder) {
  return std::make_unique<KeywordSetupRun>(context, setup, stage, validator, recorder);
}

}  // namespace limno
