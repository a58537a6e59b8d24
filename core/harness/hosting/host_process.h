#pragma once

#include <exception>
#include <functional>
#include <optional>

#include "base/child_process.h"
#include "base/paths.h"
#include "harness/hosting/host.h"
#include "harness/plan/secrets.h"
#include "harness/suite.h"

namespace limno {

// This error means that the engine failed, sent an unreadable reply or took too long. It ends that
// measurement, not the run. The message holds no secret.
class HostFailure : public std::runtime_error {
 public:
  HostFailure(Status how, const std::string& message) : std::runtime_error(message), status(how) {}

  Status status;
};

struct CallLimits {
  double timeout = 0;
  double queryTimeout = timeout;  // what a message names, where the call is more than one query
  bool isRecoverable = false;     // the host goes on if the engine refuses, or recovers from a timeout
};

// Returns the limits for one query or write. The extra time is for a quick query's batch.
inline CallLimits forOneQuery(double timeout) {
  return {timeout + 0.05, timeout, true};
}

// A HostProcess starts, restarts and stops the host of one set-up. A request starts the host if it is stopped
// or lost. Once a start has failed, every later request fails at once in the same way.
class HostProcess {
 public:
  HostProcess(const SuiteContext& context, Setup setup);
  HostProcess(const HostProcess&) = delete;
  HostProcess& operator=(const HostProcess&) = delete;
  ~HostProcess() { stop(); }

  const Setup& setup() const { return setup_; }
  // Returns the limits for a start, a load, or other work that takes as long.
  CallLimits forLoading() const;
  // Returns the engine's words as valid UTF-8 without secrets, so that they can be saved in the history.
  std::string withoutSecrets(std::string words) const;
  // Treats this too as a secret, though the set-up does not have it.
  void alsoHide(const std::string& secret) { secrets_.add(secret); }
  HostFailure timedOut(double timeout, const std::string& errorLogTail = {}) const;

  // From now on, each new host is first brought to the state that the suite needs, such as loaded tables.
  void afterEachStart(std::function<void()> restore) { restore_ = std::move(restore); }
  bool isRunning() const { return isFit_; }
  bool isSuspended() const { return static_cast<bool>(reopen_); }
  void ensureRunning();
  void stop();
  // Stops the host, and keeps its folder for the next one, which runs `reopen` in place of the usual
  // restoring.
  void suspend(std::function<void()> reopen);

 protected:
  // Waits for the call's result under the job's checkpoints. Throws HostFailure.
  std::string request(size_t call, std::string arguments, CallLimits limits);
  const std::string& scratchFolder() const { return context_.scratchFolder; }

 private:
  void endProcess();

  const SuiteContext& context_;
  Setup setup_;
  Secrets secrets_;
  std::function<void()> restore_;
  std::function<void()> reopen_;
  std::optional<ScratchFolder> folder_;
  std::optional<ChildProcess> child_;
  bool isFit_ = false;
  std::exception_ptr failedStart_;
};

}  // namespace limno
