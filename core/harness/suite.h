#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/job.h"
#include "harness/driver.h"
#include "harness/plan/key.h"
#include "harness/plan/plan.h"
#include "harness/samples/glossary.h"
#include "harness/samples/run_record.h"
#include "workspace/workspace.h"

namespace limno {

class HostService;

// Where a suite puts what it finds. Each call is saved before it returns.
class Recorder {
 public:
  Recorder() = default;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  virtual ~Recorder() = default;

  // Gives its place in the run.
  virtual size_t add(const Sample& sample) = 0;
  // For a sample whose check had to wait for other set-ups' answers.
  virtual void revise(size_t place, const Judgement& judgement) = 0;
  virtual void warn(const std::string& warning) = 0;
  virtual void addConditions(const Properties& conditions) = 0;
  virtual void addEnvironment(const Properties& facts) = 0;
};

// All of it outlives the SuiteRun.
struct SuiteContext {
  const Plan& plan;
  const Workspace& workspace;
  std::string scratchFolder;
  std::vector<std::string> hostCommand;  // starts a child process that serves engines
  const Job& job;
  bool isCheck = false;  // only check() will be called
};

// A plan whose data and queries have been found sound.
class SuiteRun {
 public:
  SuiteRun() = default;
  SuiteRun(const SuiteRun&) = delete;
  SuiteRun& operator=(const SuiteRun&) = delete;
  virtual ~SuiteRun() = default;

  // Fills in what the data is.
  virtual void describe(RunRecord& record) const = 0;
  // For a check that measures nothing: tries each set-up on a little of the data, and gives the warnings
  // known so far.
  virtual std::vector<std::string> check() = 0;
  virtual void measure(Recorder& recorder) = 0;
};

// A program that a suite needs beside the systems under test. `limno engines` lists and installs it too.
struct Tool {
  std::string_view name;
  std::string_view storage;  // these two as for a Driver
  std::string_view access;
  Readiness (*readiness)();
  void (*install)(const std::string& version, const Job& job);
};

enum class Preset : uint8_t { Quick, Thorough };

// All that the harness knows of one suite. A function that has a default here may be null.
struct Suite {
  std::string_view name;
  Wording title;

  // A set-up takes part if its driver offers this capability.
  std::string_view capability;
  // Returns what to say of an engine that lacks it.
  std::string (*whyLacking)(const std::string& engine);
  std::vector<std::string> refusedSetupKeys;
  bool takesSqlFile = true;
  bool takesWriteOptions = false;
  std::vector<Tool> tools;

  // Changes those of a plan's common defaults that don't suit it.
  void (*setDefaults)(Plan& plan) = nullptr;
  // Returns its keys, which point into the plan. The first table says what the data is.
  std::vector<KeyTable> (*keys)(Plan& plan);
  // Fits the plan to the preset, for data of this many records.
  void (*applyPreset)(Preset preset, uint64_t records, Plan& plan) = nullptr;
  // Returns those of its keys and files that would run code or reach out, for a user to read first.
  std::vector<std::string> (*review)(const Plan& plan) = nullptr;

  Glossary glossary;
  // Throws InputError for all that is wrong with the plan's input, so that no run is recorded for it.
  std::unique_ptr<SuiteRun> (*prepare)(const SuiteContext& context);
  bool preparesInScratchFolder = false;
  // This is called in the child process that holds a set-up.
  std::unique_ptr<HostService> (*makeService)(const Job& job);
};

template <class Run>
std::unique_ptr<SuiteRun> makeRun(const SuiteContext& context) {
  return std::make_unique<Run>(context);
}

// The build generates this function from core/registry.cmake.
std::vector<Suite> registeredSuites();

// The first is the default.
std::span<const Suite> suites();
// Throws InputError for an unknown name.
const Suite& findSuite(std::string_view name);
// Returns the names of those in which a set-up's `sql` file has a use.
std::vector<std::string> suitesWithSqlFiles();

// Returns the ready set-ups that can take part in the suite.
std::vector<Setup> readySetupsFor(std::string_view suite);
// Throws InputError unless the set-up, with its keys, offers what the suite needs.
void checkTakesPart(const Setup& setup, std::string_view suite);
// Returns Limno's own SQL for the set-up, which is empty where there is none. Throws likewise.
std::string suiteSqlFor(const Setup& setup, std::string_view suite);
// Returns the plan's swept set-ups. Throws InputError unless each can run, has a name of its own, and has no
// key that is for another suite.
std::vector<Setup> checkedSetups(const Plan& plan);
void checkSetups(const std::vector<Setup>& setups, std::string_view suite);

// Sets the scales, repetitions and generated queries to suit data of this many records, and leaves the rest.
void applyPreset(Preset preset, uint64_t records, Plan& plan);

}  // namespace limno
