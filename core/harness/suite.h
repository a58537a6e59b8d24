#pragma once

#include <functional>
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
#include "tables/table_source.h"
#include "workspace/workspace.h"

namespace limno {

// A suite reports its results to a recorder, which saves each before the call returns.
class Recorder {
 public:
  Recorder() = default;
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  virtual ~Recorder() = default;

  // Returns the sample's index in the run, which revise() takes as `place`.
  virtual size_t add(const Sample& sample) = 0;
  // Sets the judgement of a sample whose check had to wait for other set-ups' answers.
  virtual void revise(size_t place, const Judgement& judgement) = 0;
  // Returns all samples so far with their current judgements, if this recorder keeps them.
  virtual std::span<const Sample> samples() const { return {}; }
  virtual void addProfile(const Profile& /*profile*/) {}
  virtual void addQuery(const AskedQuery& /*asked*/) {}
  virtual void warn(const std::string& warning) = 0;
  virtual void addConditions(const Properties& conditions) = 0;
  virtual void addEnvironment(const Properties& facts) = 0;
};

// Everything in the context outlives the SuiteRun.
struct SuiteContext {
  const Plan& plan;
  const Workspace& workspace;
  std::string scratchFolder;
  std::vector<std::string> hostCommand;  // starts a child process that serves engines
  const Job& job;
  bool isCheck = false;  // only check() will be called
};

// A SuiteRun carries out a plan whose data and queries have been found valid.
class SuiteRun {
 public:
  SuiteRun() = default;
  SuiteRun(const SuiteRun&) = delete;
  SuiteRun& operator=(const SuiteRun&) = delete;
  virtual ~SuiteRun() = default;

  // Fills in the record's description of the data.
  virtual void describe(RunRecord& record) const = 0;
  // Tries each set-up on a little of the data without measuring, and returns the warnings known so far.
  virtual std::vector<std::string> check() = 0;
  virtual void measure(Recorder& recorder) = 0;
};

// A suite needs this program beside the systems under test. `limno engines` lists and installs it too.
struct Tool {
  std::string_view name;
  std::string_view storage;  // these two as for a Driver; empty for a tool that holds no data
  std::string_view access;
  Readiness (*readiness)();
  void (*install)(const std::string& version, const Job& job);
  bool (*isNeededFor)(const Plan& plan) = [](const Plan&) { return true; };

  Tool neededIf(bool (*condition)(const Plan& plan)) && {
    isNeededFor = condition;
    return *this;
  }
};

// A host runs a suite's calls through this, which Hosted::service() makes.
struct HostService {
  std::function<std::unique_ptr<Engine>(const Setup& setup, const std::string& folder, const Job& job)> start;
  std::vector<std::string (*)(Engine& engine, const std::string& arguments, const Job& job)> calls;
};

enum class Preset : uint8_t { Quick, Thorough };

// A Suite holds all that the harness knows about one suite. A function that has a default here may be null.
struct Suite {
  std::string_view name;
  Wording title;

  // A set-up takes part if its driver offers this capability.
  std::string_view capability;
  // Returns the message for an engine that lacks the capability.
  std::string (*whyLacking)(const std::string& engine);
  std::vector<std::string> refusedSetupKeys;
  std::vector<std::string> ownSetupKeys;  // which all other suites refuse
  bool takesSqlFile = true;
  bool takesWriteOptions = false;
  std::vector<std::string> takenWriteOptions;  // if it does not take them all
  std::vector<Tool> tools;
  // A new plan in the window starts with this ready set-up, if the plans' own default takes long to install.
  std::string_view firstSetup;

  // Changes the plan's common defaults where they don't fit this suite.
  void (*setDefaults)(Plan& plan) = nullptr;
  // Returns the suite's keys, which point into the plan. The first table says what the data is.
  std::vector<KeyTable> (*keys)(Plan& plan);
  // Takes over a dataset's [[table]] entries, once the plan has its files as sources.
  void (*useDatasetTables)(const std::vector<TableSource>& declared, Plan& plan, const Job& job) = nullptr;
  // Returns the capability that prepares this plan's data, or an empty text if it needs none.
  std::string_view (*helperFor)(const Plan& plan) = nullptr;
  // Fits the plan to the preset, for data of this many records.
  void (*applyPreset)(Preset preset, uint64_t records, Plan& plan) = nullptr;
  // Returns the files whose code the plan would run, for a user to read first.
  std::vector<std::string> (*reviewedFiles)(const Plan& plan) = nullptr;

  Glossary glossary;
  // Throws InputError for all that is wrong with the plan's input, so that no run is recorded for it.
  std::unique_ptr<SuiteRun> (*prepare)(const SuiteContext& context);
  bool preparesInScratchFolder = false;
  HostService (*hostService)();

  bool takes(const Key& setupKey) const;
};

template <class Run>
std::unique_ptr<SuiteRun> makeRun(const SuiteContext& context) {
  return std::make_unique<Run>(context);
}

// The build generates this function from core/registry.cmake.
std::vector<Suite> registeredSuites();

// Returns all suites. The first is the default.
std::span<const Suite> suites();
// Throws InputError for an unknown name.
const Suite& findSuite(std::string_view name);
// Returns the names of the suites that use a set-up's `sql` file.
std::vector<std::string> suitesWithSqlFiles();

// Returns the ready set-ups that can take part in the suite.
std::vector<Setup> readySetupsFor(std::string_view suite);
// Throws InputError unless the set-up, with its keys, offers what the suite needs.
void checkTakesPart(const Setup& setup, std::string_view suite);
// Returns Limno's own SQL for the set-up, or an empty text if there is none. Throws as checkTakesPart() does.
std::string suiteSqlFor(const Setup& setup, std::string_view suite);
// Returns the plan's swept set-ups. Throws InputError unless each can run, has a name of its own, and has no
// key that is for another suite.
std::vector<Setup> checkedSetups(const Plan& plan);
void checkSetups(const std::vector<Setup>& setups, std::string_view suite);

// Sets the scales, repetitions and generated queries to suit data of this many records, and leaves the rest.
void applyPreset(Preset preset, uint64_t records, Plan& plan);

}  // namespace limno
