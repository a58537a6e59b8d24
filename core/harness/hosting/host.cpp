#include "harness/hosting/host.h"

#include "base/child_process.h"
#include "base/clock.h"
#include "base/parallel.h"
#include "base/wire.h"
#include "harness/engine_error.h"
#include "harness/plan/setup_options.h"
#include "harness/suite.h"

namespace limno {
namespace {

class Host {
 public:
  Host(std::atomic<double>& shutdownTimeout, const Job& job) : shutdownTimeout_(shutdownTimeout), job_(job) {}

  HostReply handle(const HostRequest& request) {
    try {
      const Job job = job_.withDeadline(request.timeout);
      if (engine_) return {Status::Ok, service_.calls.at(request.call)(*engine_, request.arguments, job)};
      const auto [suite, setup, folder] = fromWire<HostStart>(request.arguments);
      shutdownTimeout_ = shutdownSecondsOf(setup);
      service_ = findSuite(suite).hostService();
      engine_ = service_.start(setup, folder, job);
      return {};
    } catch (const Canceled&) {
      throw;
    } catch (const Unsupported& error) {
      return {Status::Unsupported, error.what(), true};
    } catch (const EngineError& error) {
      return {Status::Failed, error.what(), true};
    } catch (const EngineTimeout& timeout) {
      return {Status::Timeout, timeout.errorLogTail};
    } catch (const DeadlinePassed&) {
      if (recovers()) return {Status::Timeout, "", true};
      return {Status::Timeout, errorLogTail()};
    } catch (const std::exception& error) {
      const std::string log = errorLogTail();
      const std::string message = error.what();
      return {Status::Failed,
              message.ends_with(log) ? message : phrase("{}; its last error output: {}", message, log)};
    }
  }

 private:
  bool recovers() {
    try {
      return engine_ && engine_->recover(job_.withDeadline(kShutdownSeconds - 2));
    } catch (const std::exception&) {
      return false;
    }
  }

  std::string errorLogTail() { return engine_ ? engine_->errorLogTail() : ""; }

  std::atomic<double>& shutdownTimeout_;
  const Job& job_;
  HostService service_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

double shutdownSecondsOf(const Setup& setup) {
  return kShutdownSeconds + (worksInUsersLake(setup) ? kSecondsToTidyLake : 0);
}

void serveHost(const std::function<std::optional<std::string>()>& nextRequest,
               const std::function<void(const std::string&)>& reply, std::atomic<double>& shutdownTimeout,
               const Job& job) {
  // Starting the threads is start-up, and so is kept out of the first measurement.
  parallelFor(availableThreads(), 1, [](size_t, size_t) { sleepSeconds(0.002); });
  Host host(shutdownTimeout, job);
  while (const std::optional<std::string> line = nextRequest()) {
    const std::string bytes = toWire(host.handle(fromWire<HostRequest>(unescapedLine(*line))));
    reply(escapedLine(bytes));
  }
}

}  // namespace limno
