#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/job.h"
#include "harness/plan/plan.h"
#include "harness/samples/run_record.h"
#include "workspace/workspace.h"

namespace limno {

// This hidden command of `limno` starts the process that hosts engines for a runner.
constexpr const char* kHostCommand = "engine-host";

struct RunOptions {
  std::string label;
  std::string frontEnd = "batch";        // or "window"
  std::vector<std::string> hostCommand;  // empty: the `limno` beside the running program
  std::function<void()> onWaiting;       // called if another run holds the lock
  // These are called on the runner's thread, after the event has been saved in the history.
  std::function<void(const RunRecord&)> onStarted;
  std::function<void(const Sample&)> onSample;
  std::function<void(size_t place, const Judgement&)> onRevised;
  std::function<void(const std::string&)> onWarning;
};

// Waits for any other run in the workspace, then measures. Bad input is thrown as an InputError and records
// nothing. Once the run is in the history, a cancel or failure is not thrown but shows in the returned
// record.
RunRecord runPlan(const Workspace& workspace, const Plan& given, const RunOptions& options,
                  const Job& job = {});

// Works like runPlan(), but returns the whole run, and throws if it is canceled or stops early.
RecordedRun runToItsEnd(const Workspace& workspace, const Plan& plan, const RunOptions& options,
                        const Job& job);

// Tries the plan's data, queries and engines without measuring, and returns the warnings.
std::vector<std::string> checkPlan(const Workspace& workspace, const Plan& plan, const RunOptions& options,
                                   const Job& job = {});

}  // namespace limno
