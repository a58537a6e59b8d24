#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/job.h"
#include "measure/plan.h"
#include "measure/run_record.h"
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
  bool isTrial = false;  // only tryOut() will be called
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
  virtual std::vector<std::string> tryOut() = 0;
  virtual void measure(Recorder& recorder) = 0;
};

struct Suite {
  std::string_view name;
  // Throws InputError for all that is wrong with the plan's input, so that no run is recorded for it.
  std::unique_ptr<SuiteRun> (*prepare)(const SuiteContext& context);
  // In a child process.
  std::unique_ptr<HostService> (*makeService)(const Job& job);
  bool preparesInScratchFolder = false;
};

// Throws InputError for an unknown name.
const Suite& findSuite(std::string_view name);

// Throws InputError unless each can run, has a name of its own, and no key that is for another suite.
void checkSetups(const std::vector<Setup>& setups, std::string_view suite);

Suite keywordSuite();
Suite sqlSuite();
Suite changesSuite();
Suite streamSuite();

}  // namespace limno
