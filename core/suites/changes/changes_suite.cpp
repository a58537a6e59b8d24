#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/units.h"
#include "changes/steps.h"
#include "engines/engine.h"
#include "suites/changes/course_run.h"
#include "suites/changes/host.h"
#include "suites/changes/workload.h"
#include "suites/trial_recorder.h"
#include "text/strings.h"

namespace limno {
namespace {

std::vector<Setup> checkedSetups(const Plan& plan) {
  std::vector<Setup> setups = sweptSetups(plan);
  checkSetups(setups, plan.suite);
  return setups;
}

std::string titleOf(const Write& write) {
  const std::string title(trimmed(write.step + " " + write.group));
  return write.round ? phrase("{}, round {}", title, *write.round) : title;
}

Properties conditionsOf(const Courses& courses, uint32_t rows) {
  Properties conditions{{fmt::format("data at {}", rows),
                         hashText(hashBytes(joined(courses.measured.front().shape.key, ","),
                                            courses.measured.front().writes.front().changes.hash))}};
  for (const Course& course : courses.measured) {
    uint64_t hash = 0;
    for (const Write& write : course.writes) hash = hashBytes(hashText(write.changes.hash), hash);
    const Write& last = course.writes.back();
    conditions[fmt::format("queries {} {} at {}", last.step, last.group, rows)] = hashText(hash);
  }
  return conditions;
}

class ChangesRun : public SuiteRun {
 public:
  explicit ChangesRun(const SuiteContext& context)
      : context_(context), setups_(checkedSetups(context.plan)), workload_(context, setups_) {}

  void describe(RunRecord& record) const override { workload_.describe(record); }

  std::vector<std::string> tryOut() override {
    TrialRecorder recorder;
    const uint32_t rows = workload_.scales().front();
    const Courses courses = workload_.stage(rows);
    for (const Setup& setup : setups_) {
      CourseRun run(context_, setup, rows, recorder,
                    [&](const Write&, Phase) { context_.job.report(phrase("Trying {}", setup.name)); });
      for (const Course& course : courses.rehearsals) run.follow(course, {Phase::Warmup, 1});
    }
    return workload_.warnings();
  }

  void measure(Recorder& recorder) override {
    for (const std::string& warning : workload_.warnings()) recorder.warn(warning);
    Random random(context_.plan.seed, "set-up order");
    for (const uint32_t rows : workload_.scales()) {
      const Courses courses = workload_.stage(rows);
      recorder.addConditions(conditionsOf(courses, rows));
      random.shuffleFront(setups_, setups_.size());
      for (const Setup& setup : setups_) measure(setup, rows, courses, recorder);
    }
  }

 private:
  void measure(const Setup& setup, uint32_t rows, const Courses& courses, Recorder& recorder) {
    const Plan& plan = context_.plan;
    size_t writes = 0;
    for (const Course& course : courses.rehearsals) writes += plan.warmups * course.writes.size();
    for (const Course& course : courses.measured) writes += plan.repetitions * course.writes.size();
    const auto allTurns = static_cast<double>(setups_.size() * workload_.scales().size());
    double doneWrites = 0;
    CourseRun run(context_, setup, rows, recorder, [&](const Write& write, Phase phase) {
      context_.job.report(
          phrase("{} rows, {}: {}", formatCount(rows), setup.name,
                 phase == Phase::Warmup ? phrase("warming up") : titleOf(write)),
          (doneTurns_ + std::min(1.0, doneWrites++ / static_cast<double>(writes))) / allTurns);
    });
    // One that has gone wrong would only do so again.
    std::set<const Course*> unsound;
    const auto followOnce = [&](const Course& course, Round round) {
      if (!unsound.contains(&course) && !run.follow(course, round)) unsound.insert(&course);
    };
    for (int repetition = 1; repetition <= plan.repetitions; ++repetition) {
      for (const Course& course : courses.measured) {
        // An engine that was lost starts as cold as the first.
        const int warmups = run.isRunning() || unsound.contains(&course) ? 0 : plan.warmups;
        for (int warmup = 1; warmup <= warmups; ++warmup) {
          for (const Course& rehearsal : courses.rehearsals) followOnce(rehearsal, {Phase::Warmup, warmup});
        }
        followOnce(course, {Phase::Measured, repetition});
      }
    }
    run.addMemory();
    ++doneTurns_;
  }

  const SuiteContext& context_;
  std::vector<Setup> setups_;
  ChangeWorkload workload_;
  double doneTurns_ = 0;  // one for each set-up at each scale
};

}  // namespace

Suite changesSuite() {
  return {kChangesSuite,
          [](const SuiteContext& context) -> std::unique_ptr<SuiteRun> {
            return std::make_unique<ChangesRun>(context);
          },
          makeChangesService, true};
}

}  // namespace limno
